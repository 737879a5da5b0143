import {
  covers,
  type Game,
  makeCoordinate,
  makePlacement,
  makeRules,
  newGame,
  opponentOf,
  type PlayedShot,
  type Player,
  parseRules,
  phaseOf,
  play,
  publicChart,
  type Refusal,
  type Result,
  type SavedRules,
  shotsDueOf,
  shotsOf,
  turnOf,
  unwrap,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import {
  type GameEvent,
  type GameState,
  parseMove,
  type SentMove,
} from '@battleship/online/protocol';

/** One line of a game's log, as it is stored. Every later release must read these. */
export type Entry =
  /** `seat` is the hash of Player Two's token. */
  | { readonly type: 'join'; readonly seat: string }
  | { readonly type: 'move'; readonly player: Player; readonly move: SentMove }
  /** Kept so that a move that was out of turn cannot come again in turn. `move` is its hash. */
  | { readonly type: 'refused'; readonly move: string; readonly refusal: Refusal }
  | { readonly type: 'rematch'; readonly player: Player; readonly game: string };

/** What a game's log amounts to: its seats, the engine's game, the events and each move's answer. */
export class GameRecord {
  readonly rules: SavedRules;
  /** The hashes of the players' tokens, Player One's first. */
  readonly seats: string[];
  readonly refusals = new Map<string, Refusal>();
  game: Game;
  rematch: string | undefined;
  /** Only what both players know. */
  readonly #events: GameEvent[] = [];
  readonly #versions = new Map<string, number>();

  constructor(saved: SavedRules, creator: string) {
    const rules = unwrap(parseRules(saved));
    this.rules = makeRules(rules);
    this.seats = [creator];
    this.game = unwrap(newGame({ rules, dialogue: 'slagskip', seed: 0, placement: 'together' }));
  }

  get version(): number {
    return this.#events.length;
  }

  playerOf(seat: string | undefined): Player | null {
    if (seat === undefined) return null;
    if (seat === this.seats[0]) return 1;
    return seat === this.seats[1] ? 2 : null;
  }

  /** The version that this player's move made, if it was ever taken. */
  versionOf(player: Player, moveId: string): number | undefined {
    return this.#versions.get(`${player} ${moveId}`);
  }

  /** The engine's word on a well-formed move. */
  after(player: Player, move: SentMove): Result<Game> {
    return play(this.game, unwrap(parseMove(move, player)));
  }

  /** `played` is the game after a move, for a caller that already has it. */
  apply(entry: Entry, played?: Game): void {
    switch (entry.type) {
      case 'join':
        this.seats.push(entry.seat);
        this.#events.push({ type: 'join', player: 2 });
        return;
      case 'move': {
        const { player, move } = entry;
        const fired = shotsOf(this.game).length;
        this.game = played ?? unwrap(this.after(player, move));
        if (move.type === 'fleet' || move.type === 'resign')
          this.#events.push({ type: move.type, player });
        this.#tell(player, shotsOf(this.game).slice(fired));
        this.#versions.set(`${player} ${move.id}`, this.version);
        return;
      }
      case 'refused':
        this.refusals.set(entry.move, entry.refusal);
        return;
      case 'rematch':
        this.rematch = entry.game;
        this.#events.push({ type: 'rematch', player: entry.player, game: entry.game });
    }
  }

  stateFor(you: Player | null, after: number): GameState {
    const { game, rules, version } = this;
    const withOwnShips = (event: GameEvent): GameEvent =>
      event.type === 'fleet' && event.player === you
        ? { ...event, ships: viewOf(game, you).own.ships.map(makePlacement) }
        : event;
    return {
      version,
      you,
      phase: phaseOf(game),
      turn: turnOf(game) ?? null,
      winner: winnerOf(game) ?? null,
      shotsDue: shotsDueOf(game),
      rules,
      events: this.#events.slice(after).map(withOwnShips),
    };
  }

  /** An event for each of one move's shots. */
  #tell(player: Player, shots: readonly PlayedShot[]): void {
    const sinks = shots.some(({ result }) => result === 'sunk');
    const wrecks = sinks ? publicChart(this.game, opponentOf(player)).sunk : [];
    for (const { at, result } of shots) {
      const wreck = result === 'sunk' && wrecks.find((ship) => covers(ship, at));
      const ship = wreck ? makePlacement(wreck) : undefined;
      this.#events.push({ type: 'fire', player, at: makeCoordinate(at), result, ship });
    }
  }
}

import {
  covers,
  type Game,
  makeCoordinate,
  makePlacement,
  makeRules,
  newGame,
  opponentOf,
  type Phase,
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
import { type Life, type LifeEvent, lifeAfter, newLife } from '@battleship/online/life';
import { type GameEvent, isCounted, parseMove, type SentMove } from '@battleship/online/protocol';
import type { ServerRefusal } from '@battleship/online/refusal';
import type { GameEntry, GameStart } from './stored.ts';

/** The chart's event for each reason that a `forfeit` entry can give. */
export const FORFEITS = { resigned: 'resign', withdrawn: 'callOff', removed: 'remove' } as const;

/** The chart's event for each answer to a rematch. */
export const REMATCH_ANSWERS = {
  accepted: 'acceptRematch',
  declined: 'declineRematch',
  withdrawn: 'takeBackRematch',
} as const;

/** What a game's log amounts to: its life, the engine's game, the events and each move's answer. */
export class GameRecord {
  readonly rules: SavedRules;
  readonly start: GameStart;
  /** Hashes of the tokens that hold the seats, Player One's first. */
  readonly tokenHashes: string[];
  /** Hashes of tokens that once held a seat: one for each time that a seat was moved or renamed. */
  readonly formerTokenHashes: string[] = [];
  readonly names: [string | null, string | null];
  readonly ready: [boolean, boolean] = [false, false];
  readonly refusals = new Map<string, Refusal | ServerRefusal>();
  /** Each player's unused link to another device. */
  readonly handovers = new Map<Player, { readonly code: string; readonly made: number }>();
  handoversMade = 0;
  life: Life = newLife();
  game: Game;
  /** These three are the engine's. They are kept, since every answer tells them. */
  phase: Phase = 'placement';
  turn: Player | undefined;
  shotsDue = 0;
  /** When the placing or the present turn began. */
  turnStart: number;
  /** The latest that was asked for. */
  rematch: { readonly id: string; readonly by: Player } | undefined;
  /** Only what both players know. */
  readonly #events: GameEvent[] = [];
  readonly #versions = new Map<string, number>();
  #lastPlayed: { readonly sent: SentMove; readonly game: Result<Game> } | undefined;

  constructor(saved: SavedRules, creator: string, start: GameStart, created: number) {
    const rules = unwrap(parseRules(saved));
    this.rules = makeRules(rules);
    this.start = start;
    this.tokenHashes = [creator];
    this.names = [...(start.names ?? [null, null])];
    this.game = unwrap(newGame({ rules, seed: 0, placement: 'together' }));
    this.turnStart = created;
    if (start.guest) this.#seatGuest(start.guest, created);
  }

  get version(): number {
    return this.#events.length;
  }

  /** Null for a game that counts for nobody, and nothing for one that goes on. */
  get countedWinner(): Player | null | undefined {
    const { ending } = this.life.context;
    return ending && (isCounted(ending) ? winnerOf(this.game) : null);
  }

  playerOf(tokenHash: string | undefined): Player | null {
    if (tokenHash === undefined) return null;
    if (tokenHash === this.tokenHashes[0]) return 1;
    return tokenHash === this.tokenHashes[1] ? 2 : null;
  }

  /** The version that this player's move made, if it was ever taken. */
  versionOf(player: Player, moveId: string): number | undefined {
    return this.#versions.get(`${player} ${moveId}`);
  }

  /** The engine's game after a well-formed fleet or shot, or the engine's refusal. */
  gameAfter(player: Player, sent: SentMove): Result<Game> {
    // A move is judged, stored and then applied, and need not be played twice.
    if (this.#lastPlayed?.sent !== sent)
      this.#lastPlayed = { sent, game: play(this.game, unwrap(parseMove(sent, player))) };
    return this.#lastPlayed.game;
  }

  apply(entry: GameEntry, time: number): void {
    switch (entry.type) {
      case 'join':
        this.names[1] = entry.name ?? null;
        this.#seatGuest(entry.seat, time);
        break;
      case 'move':
        this.#move(entry.player, entry.move, time);
        this.#versions.set(`${entry.player} ${entry.move.id}`, this.version);
        break;
      case 'refused':
        this.refusals.set(entry.move, entry.refusal);
        break;
      case 'forfeit':
        this.#end(
          { type: FORFEITS[entry.reason ?? 'resigned'], player: entry.player },
          entry.player,
        );
        break;
      case 'rematch':
        this.#advanceLife({ type: 'askRematch', player: entry.player });
        this.rematch = { id: entry.game, by: entry.player };
        this.#events.push({ type: 'rematch', player: entry.player, game: entry.game });
        break;
      case 'rematch-answer': {
        const asker = this.rematch?.by ?? 1;
        const player = entry.status === 'withdrawn' ? asker : opponentOf(asker);
        this.#advanceLife({ type: REMATCH_ANSWERS[entry.status], player });
        break;
      }
      case 'accepted':
        this.#accept(time);
        break;
      case 'handover':
        this.handoversMade++;
        this.handovers.set(entry.player, { code: entry.code, made: time });
        break;
      case 'takeover':
        this.formerTokenHashes.push(...this.tokenHashes.splice(entry.player - 1, 1, entry.seat));
        this.names[entry.player - 1] = entry.name ?? this.names[entry.player - 1] ?? null;
        this.handovers.delete(entry.player);
        break;
    }
    this.#lastPlayed = undefined;
  }

  eventsFor(you: Player | null, after: number): GameEvent[] {
    return this.#events
      .slice(after)
      .map((event) =>
        event.type === 'fleet' && event.player === you
          ? { ...event, ships: viewOf(this.game, you).own.ships.map(makePlacement) }
          : event,
      );
  }

  #advanceLife(event: LifeEvent): void {
    this.life = lifeAfter(this.life, event);
  }

  #setGame(game: Game): void {
    this.game = game;
    this.phase = phaseOf(game);
    this.turn = turnOf(game);
    this.shotsDue = shotsDueOf(game);
  }

  #seatGuest(tokenHash: string, time: number): void {
    this.#advanceLife({ type: this.start.offer ? 'propose' : 'join' });
    this.tokenHashes.push(tokenHash);
    this.turnStart = time;
    this.#events.push({ type: 'join', player: 2 });
  }

  #accept(time: number): void {
    if (this.life.can({ type: 'accept' })) this.turnStart = time;
    this.#advanceLife({ type: 'accept' });
  }

  #move(player: Player, sent: SentMove, time: number): void {
    const { type } = sent;
    const opponent = opponentOf(player);
    // A claim is stored only if the opponent was late.
    if (type === 'claim') this.#end({ type, player, late: opponent }, opponent);
    else if (type === 'resign' || type === 'withdraw') this.#end({ type, player }, player);
    else {
      const fired = shotsOf(this.game).length;
      this.#setGame(unwrap(this.gameAfter(player, sent)));
      if (type === 'fleet') this.#place(player, time);
      else this.#fire(player, shotsOf(this.game).slice(fired));
      if (this.phase === 'play') this.turnStart = time;
    }
  }

  #place(player: Player, time: number): void {
    this.ready[player - 1] = true;
    this.#events.push({ type: 'fleet', player });
    // To place a fleet in a rematch is to accept it.
    if (player === this.start.offer?.to) this.#accept(time);
    if (this.phase === 'play') this.#advanceLife({ type: 'fleetsPlaced' });
  }

  /** An event for each of one move's shots. */
  #fire(player: Player, shots: readonly PlayedShot[]): void {
    this.#advanceLife({ type: this.phase === 'won' ? 'lastShipSunk' : 'fire' });
    const sinks = shots.some(({ result }) => result === 'sunk');
    const wrecks = sinks ? publicChart(this.game, opponentOf(player)).sunk : [];
    for (const { at, result } of shots) {
      const wreck = result === 'sunk' && wrecks.find((ship) => covers(ship, at));
      const ship = wreck ? makePlacement(wreck) : undefined;
      this.#events.push({ type: 'fire', player, at: makeCoordinate(at), result, ship });
    }
  }

  /** The chart decides which ending an event brings. To the engine, each is a kind of resignation. */
  #end(event: LifeEvent, player: Player): void {
    this.#advanceLife(event);
    const { ending } = this.life.context;
    const reason = ending === 'resigned' || ending === 'sunk' ? undefined : ending;
    this.#setGame(unwrap(play(this.game, { type: 'resign', player, reason })));
    this.#events.push({ type: 'resign', player, reason });
  }
}

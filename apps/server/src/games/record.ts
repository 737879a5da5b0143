import {
  covers,
  endingOf,
  type Game,
  type Move,
  makeCoordinate,
  makePlacement,
  makeRules,
  makeSave,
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
  shotsOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import {
  type GameEvent,
  parseMove,
  type RematchStatus,
  type SentMove,
} from '@battleship/online/protocol';
import type { ServerRefusal } from '@battleship/online/refusal';
import type { GameEntry, GameStart } from './stored.ts';

/** The first version of the save that says a game was won on time. */
const SAVE_WITH_REASON = 3;

/** What a game's log amounts to: its seats, the engine's game, the events and each move's answer. */
export class GameRecord {
  readonly rules: SavedRules;
  readonly start: GameStart;
  /** The hashes of the players' tokens, Player One's first. */
  readonly seats: string[];
  readonly names: [string | null, string | null];
  readonly ready: [boolean, boolean] = [false, false];
  readonly refusals = new Map<string, Refusal | ServerRefusal>();
  /** Each player's unused link to another device. */
  readonly handovers = new Map<Player, { readonly code: string; readonly made: number }>();
  handoversMade = 0;
  game: Game;
  phase: Phase = 'placement';
  /** When the placing or the present turn began. Absent until both players have agreed to play. */
  turnStart: number | undefined;
  rematch: { readonly id: string; readonly by: Player } | undefined;
  rematchStatus: RematchStatus | undefined;
  /** Only what both players know. */
  readonly #events: GameEvent[] = [];
  readonly #versions = new Map<string, number>();
  #lastJudged: { readonly sent: SentMove; readonly game: Game } | undefined;
  /** A game that was won on time, as a plain resignation. */
  #withoutReason: Game | undefined;

  constructor(saved: SavedRules, creator: string, start: GameStart, created: number) {
    const rules = unwrap(parseRules(saved));
    this.rules = makeRules(rules);
    this.start = start;
    this.seats = [creator];
    this.names = [...(start.names ?? [null, null])];
    this.game = unwrap(newGame({ rules, seed: 0, placement: 'together' }));
    if (start.guest) this.#seatGuest(start.guest, start.offer ? undefined : created);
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
  judge(player: Player, sent: SentMove): Result<Game> {
    const move = unwrap(parseMove(sent, player));
    const isWithdrawal = sent.type === 'resign' && this.turnStart === undefined;
    const played = play(
      this.game,
      isWithdrawal ? { type: 'resign', player, reason: 'withdrawn' } : move,
    );
    // It is applied as soon as it is stored, and need not be played twice.
    if (played.ok) this.#lastJudged = { sent, game: played.value };
    return played;
  }

  apply(entry: GameEntry, time: number): void {
    switch (entry.type) {
      case 'join':
        this.names[1] = entry.name ?? null;
        this.#seatGuest(entry.seat, time);
        return;
      case 'move':
        this.#applyMove(entry.player, entry.move, time);
        return;
      case 'refused':
        this.refusals.set(entry.move, entry.refusal);
        return;
      case 'forfeit': {
        const move: Move = { ...entry, type: 'resign' };
        this.#resign(entry.player, unwrap(play(this.game, move)));
        return;
      }
      case 'rematch':
        this.rematch = { id: entry.game, by: entry.player };
        this.rematchStatus = 'waiting';
        this.#events.push({ type: 'rematch', player: entry.player, game: entry.game });
        return;
      case 'rematch-answer':
        this.rematchStatus = entry.status;
        return;
      case 'accepted':
        this.turnStart = time;
        return;
      case 'handover':
        this.handoversMade++;
        this.handovers.set(entry.player, { code: entry.code, made: time });
        return;
      case 'takeover':
        this.seats[entry.player - 1] = entry.seat;
        this.handovers.delete(entry.player);
        return;
    }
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

  /** The save, as a reader of this version can open it. */
  saveFor(version: number): Result<string> {
    return makeSave((version < SAVE_WITH_REASON && this.#withoutReason) || this.game);
  }

  #seatGuest(seat: string, time: number | undefined): void {
    this.seats.push(seat);
    this.turnStart = time;
    this.#events.push({ type: 'join', player: 2 });
  }

  #applyMove(player: Player, sent: SentMove, time: number): void {
    const before = this.game;
    const judged = this.#lastJudged;
    const game = judged?.sent === sent ? judged.game : unwrap(this.judge(player, sent));
    if (sent.type === 'claim') {
      const loser = opponentOf(player);
      this.#withoutReason = unwrap(play(before, { type: 'resign', player: loser }));
      this.#resign(loser, game);
    } else if (sent.type === 'resign') this.#resign(player, game);
    else {
      this.game = game;
      this.phase = phaseOf(game);
      if (sent.type === 'fleet') this.#place(player, time);
      else this.#fire(player, shotsOf(game).slice(shotsOf(before).length));
      if (this.phase === 'play') this.turnStart = time;
    }
    this.#versions.set(`${player} ${sent.id}`, this.version);
  }

  #place(player: Player, time: number): void {
    this.ready[player - 1] = true;
    this.#events.push({ type: 'fleet', player });
    // To place a fleet in a rematch is to accept it.
    if (player === this.start.offer?.to) this.turnStart ??= time;
  }

  /** An event for each of one move's shots. */
  #fire(player: Player, shots: readonly PlayedShot[]): void {
    const sinks = shots.some(({ result }) => result === 'sunk');
    const wrecks = sinks ? publicChart(this.game, opponentOf(player)).sunk : [];
    for (const { at, result } of shots) {
      const wreck = result === 'sunk' && wrecks.find((ship) => covers(ship, at));
      const ship = wreck ? makePlacement(wreck) : undefined;
      this.#events.push({ type: 'fire', player, at: makeCoordinate(at), result, ship });
    }
  }

  #resign(player: Player, game: Game): void {
    const ending = endingOf(game);
    const reason = ending === 'timeout' || ending === 'withdrawn' ? ending : undefined;
    this.game = game;
    this.phase = 'won';
    this.#events.push({ type: 'resign', player, reason });
  }
}

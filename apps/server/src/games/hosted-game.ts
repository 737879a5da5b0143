import { hash } from 'node:crypto';
import { opponentOf, type Player, type Refusal, turnOf } from '@battleship/engine';
import type { SentMove } from '@battleship/online/protocol';
import type { ServerRefusal } from '@battleship/online/refusal';
import { LIMITS } from '../limits.ts';
import { Log, parseStored } from '../log.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { GameRow } from '../store/tables.ts';
import type { Uptime } from '../uptime.ts';
import { GameRecord } from './record.ts';
import { type GameEntry, gameEntrySchema, gameStartSchema } from './stored.ts';

/** Decides what a game's players ask for. A seat is the hash of a token. */
export class HostedGame extends Log<GameEntry> {
  readonly record: GameRecord;
  readonly #uptime: Uptime;

  constructor(store: Store, row: GameRow, uptime: Uptime) {
    super(store, row, gameEntrySchema);
    const start = parseStored(gameStartSchema, row.start_json ?? '{}');
    this.record = new GameRecord(JSON.parse(row.rules_json), row.creator, start, row.created);
    this.#uptime = uptime;
  }

  /** What is left of the placing or the turn, while a clock runs. */
  get msLeft(): number | undefined {
    const { start, turnStart, phase } = this.record;
    if (!start.turnSeconds || turnStart === undefined || phase === 'won') return undefined;
    const least = phase === 'placement' ? LIMITS.placingMs : 0;
    return this.#uptime.msLeft(turnStart, Math.max(start.turnSeconds * 1000, least));
  }

  /** Refuses anyone who has no seat now. */
  requirePlayer(seat: string): Player {
    const player = this.record.playerOf(seat);
    if (!player) throw new Refused(403, { code: 'no-seat' });
    return player;
  }

  async join(seat: string, name?: string): Promise<Player> {
    const { record } = this;
    await this.decide(() => {
      if (record.playerOf(seat)) return undefined;
      if (record.seats.length === 2) throw new Refused(409, { code: 'seat-taken' });
      if (record.phase === 'won') throw new Refused(409, { code: 'game-over' });
      return { type: 'join', seat, name };
    });
    return this.requirePlayer(seat);
  }

  /** The version that the move made, now or when it was first sent. */
  move(seat: string, move: SentMove): Promise<number> {
    const { record } = this;
    return this.inTurn(async () => {
      for (;;) {
        const isFull = record.refusals.size >= LIMITS.refusedMovesPerGame;
        // A refusal that is not stored meets no other process's entry, so it must look for them.
        if (isFull) await this.read();
        const player = this.requirePlayer(seat);
        const version = record.versionOf(player, move.id);
        if (version !== undefined) return version;
        const digest = (): string => hash('sha256', JSON.stringify([player, move]), 'base64url');
        const earlier = record.refusals.size > 0 && record.refusals.get(digest());
        if (earlier) throw new Refused(409, earlier);

        const refusal = this.#refusalOf(player, move);
        if (!refusal) await this.append({ type: 'move', player, move });
        else if (!isFull) await this.append({ type: 'refused', move: digest(), refusal });
        else throw new Refused(409, refusal);
      }
    });
  }

  /** Resigns for a player. Only a game that has not begun can be withdrawn. */
  forfeit(player: Player, reason?: 'withdrawn'): Promise<void> {
    return this.decide(() => {
      const { phase } = this.record;
      const isPossible = reason ? phase === 'placement' : phase !== 'won';
      return isPossible ? { type: 'forfeit', player, reason } : undefined;
    });
  }

  /** Starts the clock of a rematch that has been accepted. */
  begin(): Promise<void> {
    const { record } = this;
    return this.decide(() =>
      record.start.offer && record.turnStart === undefined ? { type: 'accepted' } : undefined,
    );
  }

  /** The next game's ID. `create` makes that game, if nobody has asked before. */
  offerRematch(player: Player, create: () => Promise<string>): Promise<string> {
    const { record } = this;
    return this.inTurn(async () => {
      await this.read();
      if (record.phase !== 'won') throw new Refused(409, { code: 'game-not-over' });
      const game = record.rematch?.id ?? (await create());
      while (!record.rematch) await this.append({ type: 'rematch', player, game });
      return record.rematch.id;
    });
  }

  /** The first answer stands. The asker's only answer is to take the offer back. */
  answerRematch(player: Player, isYes: boolean): Promise<void> {
    return this.decide(() => {
      const { rematch, rematchStatus } = this.record;
      const isAsker = player === rematch?.by;
      if (rematchStatus !== 'waiting' || (isAsker && isYes)) return undefined;
      const status = isAsker ? 'withdrawn' : isYes ? 'accepted' : 'declined';
      return { type: 'rematch-answer', status };
    });
  }

  /** Lets whoever shows `code` take this seat. */
  handOver(seat: string, code: string): Promise<void> {
    const { record } = this;
    return this.decide(() => {
      const player = this.requirePlayer(seat);
      if (record.handovers.get(player)?.code === code) return undefined;
      if (record.phase === 'won') throw new Refused(409, { code: 'game-over' });
      if (record.handoversMade >= LIMITS.handoversPerGame)
        throw new Refused(409, { code: 'too-many-handovers', limit: LIMITS.handoversPerGame });
      return { type: 'handover', player, code };
    });
  }

  async takeOver(seat: string, code: string): Promise<Player> {
    const { record } = this;
    await this.decide(() => {
      const [player] =
        [...record.handovers].find(
          ([, handover]) =>
            handover.code === code && handover.made > Date.now() - LIMITS.handoverMs,
        ) ?? [];
      const own = record.playerOf(seat);
      if (own && player === opponentOf(own)) throw new Refused(409, { code: 'seat-taken' });
      if (own) return undefined;
      // The seats of a rematch are fixed once it is asked for.
      if (!player || record.rematch) throw new Refused(409, { code: 'no-such-handover' });
      return { type: 'takeover', player, seat };
    });
    return this.requirePlayer(seat);
  }

  protected apply(entry: GameEntry, time: number): void {
    this.record.apply(entry, time);
  }

  #refusalOf(player: Player, move: SentMove): Refusal | ServerRefusal | undefined {
    const played = this.record.judge(player, move);
    if (!played.ok) return played.refusal;
    if (move.type !== 'claim') return undefined;
    // While both place it is nobody's turn, so a claim needs one's own fleet first.
    const isLate = turnOf(this.record.game) === opponentOf(player) && this.msLeft === 0;
    return isLate ? undefined : { code: 'time-not-up' };
  }
}

import { hash } from 'node:crypto';
import { opponentOf, type Player, type Refusal } from '@battleship/engine';
import { type LifeEvent, stageOf } from '@battleship/online/life';
import type { SentMove } from '@battleship/online/protocol';
import type { ServerRefusal } from '@battleship/online/refusal';
import { LIMITS } from '../limits.ts';
import { Log, parseStored } from '../log.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { GameRow } from '../store/tables.ts';
import type { Uptime } from '../uptime.ts';
import { FORFEITS, GameRecord, REMATCH_ANSWERS } from './record.ts';
import { type GameEntry, gameEntrySchema, gameStartSchema } from './stored.ts';

/**
 * The ID of the latest rematch that a request's sender knew of, or null for none, if they say.
 * It keeps a request that arrives late from answering a later offer, or making another.
 */
export type KnownOffer = string | null | undefined;

/** Decides what a game's players ask for, by what the chart of its life allows. */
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
    const { start, turnStart, phase, life } = this.record;
    if (!start.turnSeconds || !life.hasTag('timed')) return undefined;
    const least = phase === 'placement' ? LIMITS.placingMs : 0;
    return this.#uptime.msLeft(turnStart, Math.max(start.turnSeconds * 1000, least));
  }

  /** Refuses anyone who has no seat now. */
  requirePlayer(tokenHash: string): Player {
    const player = this.record.playerOf(tokenHash);
    if (!player) throw new Refused(403, { code: 'no-seat' });
    return player;
  }

  async join(tokenHash: string, name?: string): Promise<Player> {
    const { record } = this;
    await this.decide(() => {
      if (record.playerOf(tokenHash)) return undefined;
      if (record.tokenHashes.length === 2) throw new Refused(409, { code: 'seat-taken' });
      this.#require({ type: 'join' });
      return { type: 'join', seat: tokenHash, name };
    });
    return this.requirePlayer(tokenHash);
  }

  /** The version that the move made, now or when it was first sent. */
  move(tokenHash: string, move: SentMove): Promise<number> {
    const { record } = this;
    return this.inTurn(async () => {
      for (;;) {
        const isFull = record.refusals.size >= LIMITS.refusedMovesPerGame;
        // Only a write would reveal what other processes have added. We may skip it, so read first.
        if (isFull) await this.read();
        const player = this.requirePlayer(tokenHash);
        const version = record.versionOf(player, move.id);
        if (version !== undefined) return version;
        const digest = (): string => hash('sha256', JSON.stringify([player, move]), 'base64url');
        const earlier = record.refusals.size > 0 && record.refusals.get(digest());
        if (earlier) throw new Refused(409, earlier);

        const refusal = this.#refusalOfMove(player, move);
        if (!refusal) await this.append({ type: 'move', player, move });
        else if (!isFull) await this.append({ type: 'refused', move: digest(), refusal });
        else throw new Refused(409, refusal);
      }
    });
  }

  /** Resigns for a player, calls the game off or ends it by their removal, unless it is over. */
  end(player: Player, reason?: 'withdrawn' | 'removed'): Promise<void> {
    const event = { type: FORFEITS[reason ?? 'resigned'], player };
    return this.decide(() =>
      this.record.life.can(event) ? { type: 'forfeit', player, reason } : undefined,
    );
  }

  /** Starts the clock of a rematch that has been accepted. */
  accept(): Promise<void> {
    return this.decide(() =>
      this.record.life.can({ type: 'accept' }) ? { type: 'accepted' } : undefined,
    );
  }

  /** Offers the game that `create` makes, unless another offer stands or has come since `known`. */
  askRematch(player: Player, known: KnownOffer, create: () => Promise<string>): Promise<void> {
    const { record } = this;
    const isDue = (): boolean =>
      record.life.can({ type: 'askRematch', player }) && this.#isLatest(known);
    return this.inTurn(async () => {
      await this.read();
      if (stageOf(record.life) !== 'over') throw new Refused(409, { code: 'game-not-over' });
      if (!isDue()) return;
      const game = await create();
      while (isDue()) await this.append({ type: 'rematch', player, game });
    });
  }

  /** The first answer stands. The asker's only answer is to take the offer back. */
  answerRematch(player: Player, isYes: boolean, known?: KnownOffer): Promise<void> {
    const meant = isYes ? (['accepted'] as const) : (['declined', 'withdrawn'] as const);
    return this.decide(() => {
      const { life } = this.record;
      const status = meant.find((status) => life.can({ type: REMATCH_ANSWERS[status], player }));
      return status && this.#isLatest(known) ? { type: 'rematch-answer', status } : undefined;
    });
  }

  /** Lets whoever shows `code` take this seat. */
  handOver(tokenHash: string, code: string): Promise<void> {
    const { record } = this;
    return this.decide(() => {
      const player = this.requirePlayer(tokenHash);
      if (record.handovers.get(player)?.code === code) return undefined;
      this.#require({ type: 'handOver', player });
      if (record.handoversMade >= LIMITS.handoversPerGame)
        throw new Refused(409, { code: 'too-many-handovers', limit: LIMITS.handoversPerGame });
      return { type: 'handover', player, code };
    });
  }

  /** Whose seat a handover's code would move now. */
  playerHandingOver(code: string): Player | undefined {
    const { handovers, life } = this.record;
    const since = Date.now() - LIMITS.handoverMs;
    const found = [...handovers].find(([, link]) => link.code === code && link.made > since);
    return life.can({ type: 'takeOver' }) ? found?.[0] : undefined;
  }

  async takeOver(tokenHash: string, code: string): Promise<Player> {
    await this.decide(() => {
      const player = this.playerHandingOver(code);
      const own = this.record.playerOf(tokenHash);
      if (own && player === opponentOf(own)) throw new Refused(409, { code: 'seat-taken' });
      if (own) return undefined;
      if (!player) throw new Refused(409, { code: 'no-such-handover' });
      return { type: 'takeover', player, seat: tokenHash };
    });
    return this.requirePlayer(tokenHash);
  }

  /** Follows a room's member to another device or another name. */
  reseat(player: Player, tokenHash: string, name: string): Promise<void> {
    const { record } = this;
    return this.decide(() => {
      const isSame = record.playerOf(tokenHash) === player && record.names[player - 1] === name;
      if (isSame || !record.life.can({ type: 'takeOver' })) return undefined;
      return { type: 'takeover', player, seat: tokenHash, name };
    });
  }

  protected apply(entry: GameEntry, time: number): void {
    this.record.apply(entry, time);
  }

  #isLatest(known: KnownOffer): boolean {
    return known === undefined || known === (this.record.rematch?.id ?? null);
  }

  #require(event: LifeEvent): void {
    const refusal = this.#refusalOf(event);
    if (refusal) throw new Refused(409, refusal);
  }

  #refusalOfMove(player: Player, move: SentMove): Refusal | ServerRefusal | undefined {
    const { type } = move;
    if (type === 'fleet' || type === 'fire' || type === 'salvo') {
      const played = this.record.gameAfter(player, move);
      return played.ok ? undefined : played.refusal;
    }
    // While both place it is nobody's turn, so a claim needs one's own fleet first.
    const late = this.msLeft === 0 ? this.record.turn : undefined;
    return this.#refusalOf({ type, player, late });
  }

  /** XState ignores an event without saying why. */
  #refusalOf(event: LifeEvent): Refusal | ServerRefusal | undefined {
    const { life } = this.record;
    if (life.can(event)) return undefined;
    if (stageOf(life) === 'over') return { code: 'game-over' };
    return { code: event.type === 'claim' ? 'time-not-up' : 'game-begun' };
  }
}

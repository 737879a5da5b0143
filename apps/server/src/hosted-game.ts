import { hash } from 'node:crypto';
import { type Game, type Player, phaseOf } from '@battleship/engine';
import type { SentMove } from '@battleship/online/protocol';
import { LIMITS } from './limits.ts';
import { type Entry, GameRecord } from './record.ts';
import { Refused } from './refused.ts';
import type { GameRow, Store } from './store/store.ts';

const SLICE_MS = 5;

/**
 * A game in memory, which only ever shows what is in the store. Each change is decided, stored and
 * then applied. Where another process stored first, it reads on and decides again.
 */
export class HostedGame {
  readonly record: GameRecord;
  /** Called after each new entry. */
  readonly waiting = new Set<() => void>();
  /** When the last entry was stored. */
  changed: number;
  readonly #id: string;
  readonly #store: Store;
  #length = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store, row: GameRow) {
    this.record = new GameRecord(JSON.parse(row.rules_json), row.creator);
    this.changed = row.created;
    this.#id = row.id;
    this.#store = store;
  }

  /** Reads what other processes have stored, unless it already has the entry at `position`. */
  catchUp(position = Number.POSITIVE_INFINITY): Promise<void> {
    return this.#inTurn(async () => (position < this.#length ? undefined : this.#read()));
  }

  /** Whose seat this is. It may have been taken through another process a moment ago. */
  async playerOf(seat: string | undefined): Promise<Player | null> {
    const { record } = this;
    if (seat && record.seats.length < 2 && !record.playerOf(seat)) await this.catchUp();
    return record.playerOf(seat);
  }

  join(seat: string): Promise<Player> {
    const { record } = this;
    return this.#inTurn(async () => {
      for (;;) {
        const player = record.playerOf(seat);
        if (player) return player;
        if (record.seats.length === 2) throw new Refused(409, { code: 'seat-taken' });
        if (phaseOf(record.game) === 'won') throw new Refused(409, { code: 'game-over' });
        await this.#append({ type: 'join', seat });
      }
    });
  }

  /** The version that the move made, now or when it was first sent. */
  move(player: Player, move: SentMove): Promise<number> {
    const { record } = this;
    const hashOfMove = (): string => hash('sha256', JSON.stringify([player, move]), 'base64url');
    return this.#inTurn(async () => {
      for (;;) {
        const isFull = record.refusals.size >= LIMITS.refusedMovesPerGame;
        // A refusal that is not stored meets no other process's entry, so it must look for them.
        if (isFull) await this.#read();
        const version = record.versionOf(player, move.id);
        if (version !== undefined) return version;
        const refusal = record.refusals.size > 0 && record.refusals.get(hashOfMove());
        if (refusal) throw new Refused(409, refusal);

        const played = record.after(player, move);
        if (played.ok) await this.#append({ type: 'move', player, move }, played.value);
        else if (!isFull) {
          await this.#append({ type: 'refused', move: hashOfMove(), refusal: played.refusal });
        } else throw new Refused(409, played.refusal);
      }
    });
  }

  /** The next game's ID. `create` makes that game, if nobody has asked before. */
  rematch(player: Player, create: (seats: readonly string[]) => Promise<string>): Promise<string> {
    const { record } = this;
    return this.#inTurn(async () => {
      await this.#read();
      if (phaseOf(record.game) !== 'won') throw new Refused(409, { code: 'game-not-over' });
      const game = record.rematch ?? (await create(record.seats.toReversed()));
      while (!record.rematch) await this.#append({ type: 'rematch', player, game });
      return record.rematch;
    });
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #append(entry: Entry, played?: Game): Promise<void> {
    const row = {
      game: this.#id,
      position: this.#length,
      entry_json: JSON.stringify(entry),
      created: Date.now(),
    };
    if (await this.#store.append(row)) this.#apply(entry, row.created, played);
    else await this.#read();
  }

  async #read(): Promise<void> {
    const rows = await this.#store.entries(this.#id, this.#length);
    let sliceStart = performance.now();
    for (const row of rows) {
      // A long game is replayed in slices, between the other games' requests.
      if (performance.now() - sliceStart > SLICE_MS) {
        await new Promise(setImmediate);
        sliceStart = performance.now();
      }
      this.#apply(JSON.parse(row.entry_json), row.created);
    }
  }

  #apply(entry: Entry, time: number, played?: Game): void {
    this.record.apply(entry, played);
    this.#length++;
    this.changed = time;
    for (const wake of this.waiting) wake();
  }
}

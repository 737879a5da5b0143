import { randomBytes } from 'node:crypto';
import { ID } from '@battleship/online/link';
import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { Refused } from './refused.ts';
import type { Store } from './store/store.ts';

const SLICE_MS = 5;

export function newId(): string {
  return randomBytes(16).toString('base64url');
}

/** Reads stored JSON. What a later release wrote is refused, since to skip it would be to misread it. */
export function parseStored<T>(schema: v.GenericSchema<unknown, T>, json: string): T {
  const stored = v.safeParse(schema, JSON.parse(json));
  if (!stored.success) throw new Refused(503, { code: 'later-store' });
  return stored.output;
}

/**
 * A game's or a room's log in memory, which only ever shows what is in the store. Each change is
 * decided, stored and then applied. Where another process stored first, it reads on and decides again.
 */
export abstract class Log<LogEntry = unknown> {
  readonly id: string;
  /** Called after each new entry. */
  readonly waiting = new Set<() => void>();
  /** When the last entry was stored. */
  changed: number;
  length = 0;
  readonly #store: Store;
  readonly #schema: v.GenericSchema<unknown, LogEntry>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    store: Store,
    row: { id: string; created: number },
    schema: v.GenericSchema<unknown, LogEntry>,
  ) {
    this.id = row.id;
    this.changed = row.created;
    this.#store = store;
    this.#schema = schema;
  }

  /** Reads what other processes have stored, unless it already has the entry at `position`. */
  catchUp(position = Number.POSITIVE_INFINITY): Promise<void> {
    return this.inTurn(async () => (position < this.length ? undefined : this.read()));
  }

  protected abstract apply(entry: LogEntry, time: number): void;

  /** Runs one task at a time. Only such a task may call `append` and `read`. */
  protected inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Catches up with the store, then stores what `next` gives until it gives nothing. */
  protected decide(next: () => LogEntry | undefined): Promise<void> {
    return this.inTurn(async () => {
      await this.read();
      for (let entry = next(); entry; entry = next()) await this.append(entry);
    });
  }

  /** Stores the entry, or else reads the one that took its place. */
  protected async append(entry: LogEntry): Promise<void> {
    const entry_json = JSON.stringify(entry);
    const row = { log: this.id, position: this.length, entry_json, created: Date.now() };
    if (await this.#store.append(row)) this.#advance(entry, row.created);
    else await this.read();
  }

  protected async read(): Promise<void> {
    const rows = await this.#store.entries(this.id, this.length);
    let sliceStart = performance.now();
    for (const row of rows) {
      // A long log is replayed in slices, between the other games' requests.
      if (performance.now() - sliceStart > SLICE_MS) {
        await new Promise(setImmediate);
        sliceStart = performance.now();
      }
      this.#advance(parseStored(this.#schema, row.entry_json), row.created);
    }
  }

  #advance(entry: LogEntry, time: number): void {
    this.apply(entry, time);
    this.length++;
    this.changed = time;
    for (const wake of this.waiting) wake();
  }
}

/** The logs of one kind that have been asked about lately. */
export class LogCache<T extends Pick<Log, 'catchUp'>> {
  readonly #cached = new Map<string, { readonly log: Promise<T | undefined>; used: number }>();
  readonly #load: (id: string) => Promise<T | undefined>;

  /** `load` gives a log with none of its entries read. */
  constructor(load: (id: string) => Promise<T | undefined>) {
    this.#load = load;
  }

  get size(): number {
    return this.#cached.size;
  }

  find(id: string): Promise<T | undefined> {
    const cached = this.#cached.get(id) ?? { log: this.#open(id), used: 0 };
    cached.used = Date.now();
    this.#cached.set(id, cached);
    return cached.log;
  }

  /** Reads a log without keeping it in memory. */
  async load(id: string): Promise<T | undefined> {
    const log = await (ID.test(id) ? this.#load(id) : undefined);
    await log?.catchUp();
    return log;
  }

  /** For a log in memory. If the read fails, it is made again when the store is back or a wait ends. */
  async catchUp(id: string, position?: number): Promise<void> {
    await this.#cached
      .get(id)
      ?.log.then((log) => log?.catchUp(position))
      .catch(() => {});
  }

  catchUpAll(): void {
    for (const id of this.#cached.keys()) this.catchUp(id);
  }

  /** Those in memory that could be read. */
  protected async cached(): Promise<T[]> {
    const logs = [...this.#cached.values()].map(({ log }) => log.catch(() => undefined));
    return (await Promise.all(logs)).flatMap((log) => log ?? []);
  }

  evict(): void {
    for (const [id, { used }] of this.#cached) {
      if (used < Date.now() - LIMITS.idleMs) this.#cached.delete(id);
    }
  }

  async #open(id: string): Promise<T | undefined> {
    let found: T | undefined;
    try {
      found = await this.load(id);
      return found;
    } finally {
      if (!found) this.#cached.delete(id);
    }
  }
}

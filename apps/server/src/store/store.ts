import { randomBytes, randomInt } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import { Refused } from '../refused.ts';
import { listen, openPostgres, type Peer } from './postgres.ts';
import { openSqlite } from './sqlite.ts';
import type { EntryRow, GameRow, RoomRow, Settings, Tables, UptimeRow } from './tables.ts';

const MAX_BATCH = 100;
/** A commit costs about as much as a move, so a busy server gathers moves and commits them together. */
const COMMIT_GAP_MS = { afterOne: 5, afterSeveral: 10 };
const TRIAL_EVERY_MS = 1000;

/** The tables whose rows each begin a log. */
export type LogTable = 'battleship_games' | 'battleship_rooms';

interface QueuedEntry {
  readonly row: EntryRow;
  settle(isStored: Promise<boolean>): void;
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Games, rooms and their logs, in SQLite or Postgres. A query that fails is refused with 503. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #location: string;
  readonly #report: (line: string) => void;
  readonly #closing = new AbortController();
  readonly #queue: QueuedEntry[] = [];
  readonly #trials = setInterval(() => this.#recover(), TRIAL_EVERY_MS).unref();
  #trial: Promise<void> | undefined;
  /** How many queries have failed since the store was last known to take writes. */
  #failures = 0;
  #nextCommit = 0;

  private constructor(db: Kysely<Tables>, location: string, report: (line: string) => void) {
    this.#db = db;
    this.#location = location;
    this.#report = report;
  }

  static async open(location: string, report: (line: string) => void): Promise<Store> {
    const db = await (isPostgres(location) ? openPostgres(location) : openSqlite(location));
    return new Store(db, location, report);
  }

  /** From a query that fails until a trial write succeeds. */
  get isAway(): boolean {
    return this.#failures > 0;
  }

  /** Puts `peer` in touch with the other processes. A SQLite file has none. */
  listen(peer: Peer): void {
    const check = (): void => void this.checkHealth().catch(() => {});
    if (isPostgres(this.#location)) void listen(this.#location, peer, check, this.#closing.signal);
  }

  async checkHealth(): Promise<void> {
    await this.#recover();
    if (this.isAway) throw storeAway();
    await this.#run(this.#db.selectFrom('battleship_games').select('id').limit(1));
  }

  async addGame(row: GameRow): Promise<void> {
    await this.#run(this.#db.insertInto('battleship_games').values(row));
  }

  async game(id: string): Promise<GameRow | undefined> {
    const games = this.#db.selectFrom('battleship_games').selectAll();
    return (await this.#run(games.where('id', '=', id)))[0];
  }

  async addRoom(row: RoomRow): Promise<void> {
    await this.#run(this.#db.insertInto('battleship_rooms').values(row));
  }

  async room(id: string): Promise<RoomRow | undefined> {
    const rooms = this.#db.selectFrom('battleship_rooms').selectAll();
    return (await this.#run(rooms.where('id', '=', id)))[0];
  }

  entries(log: string, from: number): Promise<EntryRow[]> {
    const all = this.#db.selectFrom('battleship_entries').selectAll().where('log', '=', log);
    return this.#run(all.where('position', '>=', from).orderBy('position'));
  }

  /**
   * True once the entry is stored for good. False if another writer may have taken its position:
   * read the log again to see. Entries that arrive together share one commit.
   */
  append(row: EntryRow): Promise<boolean> {
    return new Promise((settle) => {
      if (this.#queue.push({ row, settle }) > 1) return;
      setTimeout(() => this.#commit(), Math.max(0, this.#nextCommit - performance.now()));
    });
  }

  /** The games or rooms in which nothing has happened since `time`. */
  async idleSince(table: LogTable, time: number): Promise<string[]> {
    const recent = this.#db
      .selectFrom('battleship_entries')
      .select('log')
      .where('created', '>=', time)
      .where('log', '=', sql.ref<string>(`${table}.id`));
    const old = this.#db.selectFrom(table).select('id').where('created', '<', time);
    const idle = await this.#run(old.where(({ not, exists }) => not(exists(recent))));
    return idle.map(({ id }) => id);
  }

  async delete(table: LogTable, id: string): Promise<void> {
    // The entries go first. If the second query fails, the next sweep still finds the row.
    await this.#run(this.#db.deleteFrom('battleship_entries').where('log', '=', id));
    await this.#run(this.#db.deleteFrom(table).where('id', '=', id));
    // SQLite answers at once, and a sweep would keep the players waiting until its last game.
    await new Promise(setImmediate);
  }

  async settings(): Promise<Settings> {
    const settings = this.#db.selectFrom('battleship_settings').selectAll();
    return this.#run({ execute: () => settings.executeTakeFirstOrThrow() });
  }

  async setKeepDays(keep_days: number): Promise<void> {
    await this.#run(this.#db.updateTable('battleship_settings').set({ keep_days }));
  }

  uptimes(): Promise<UptimeRow[]> {
    return this.#run(this.#db.selectFrom('battleship_uptimes').selectAll().orderBy('started'));
  }

  /** Stores these in place of any with the same starts, and forgets those that ended before `since`. */
  async putUptimes(rows: readonly UptimeRow[], since: number): Promise<void> {
    const starts = rows.map(({ started }) => started);
    const outdated = this.#db
      .deleteFrom('battleship_uptimes')
      .where((row) => row('stopped', '<', since).or('started', 'in', starts));
    await this.#run(outdated);
    await this.#run(this.#db.insertInto('battleship_uptimes').values(rows));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearInterval(this.#trials);
    // Everything that was answered is committed, so a failure here loses nothing.
    await this.#db.destroy().catch((error) => this.#report(`The store did not close: ${error}`));
  }

  #commit(): void {
    const gap = this.#queue.length > 1 ? COMMIT_GAP_MS.afterSeveral : COMMIT_GAP_MS.afterOne;
    this.#nextCommit = performance.now() + gap;
    while (this.#queue.length > 0) {
      const batch = this.#queue.splice(0, MAX_BATCH);
      // In one order everywhere, so that two processes' batches cannot deadlock.
      const rows = batch.map(({ row }) => row).sort((a, b) => (a.log < b.log ? -1 : 1));
      const insert = this.#db.insertInto('battleship_entries').values(rows);
      const areStored = this.#run(insert.onConflict((conflict) => conflict.doNothing())).then(
        ([result]) => Number(result?.numInsertedOrUpdatedRows) === rows.length,
      );
      for (const entry of batch) entry.settle(areStored);
    }
  }

  /**
   * Stores an entry in no log, and deletes it. Nothing else shows that the store is back: on a full
   * disk a read succeeds, and so does a write that changes nothing.
   */
  async #tryWriting(): Promise<void> {
    const failures = this.#failures;
    const entry_json = JSON.stringify(randomBytes(512).toString('hex'));
    const row = { log: '', position: randomInt(2 ** 31), entry_json, created: Date.now() };
    await this.#run(this.#db.insertInto('battleship_entries').values(row));
    await this.#run(this.#db.deleteFrom('battleship_entries').where('log', '=', ''));
    if (this.#failures > failures) return;
    this.#failures = 0;
    this.#report('The store is back.');
  }

  /** While the store is away, joins the trial under way or begins one. */
  async #recover(): Promise<void> {
    if (!this.isAway) return;
    this.#trial ??= this.#tryWriting().catch(() => {});
    await this.#trial;
    this.#trial = undefined;
  }

  async #run<T>(query: { execute(): Promise<T> }): Promise<T> {
    try {
      return await query.execute();
    } catch (error) {
      if (this.#failures++ === 0 && !this.#closing.signal.aborted)
        this.#report(`The store is away: ${error}`);
      throw storeAway();
    }
  }
}

function storeAway(): Refused {
  return new Refused(503, { code: 'store-away' });
}

/** Tells a store that has failed from something in it that cannot be read. */
export function isStoreAway(error: unknown): boolean {
  return error instanceof Refused && error.refusal.code === 'store-away';
}

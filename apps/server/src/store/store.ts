import { type Kysely, sql } from 'kysely';
import { Refused } from '../refused.ts';
import { migrate, type Tables } from './migrations.ts';
import { type Listener, listen, openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';

export type GameRow = Tables['games'];
export type EntryRow = Tables['entries'];

const MAX_BATCH = 100;
/** Group commit: a commit costs about as much as a move, so a busy server makes one this often. */
const COMMIT_EVERY_MS = 5;

interface Write {
  readonly row: EntryRow;
  settle(isStored: Promise<boolean>): void;
}

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Games and their logs, in SQLite or Postgres. While that is away, every method refuses with 503. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #location: string;
  readonly #log: (line: string) => void;
  readonly #closing = new AbortController();
  readonly #writes: Write[] = [];
  #isAway = false;
  #nextCommit = 0;

  private constructor(db: Kysely<Tables>, location: string, log: (line: string) => void) {
    this.#db = db;
    this.#location = location;
    this.#log = log;
  }

  static async open(location: string, log: (line: string) => void): Promise<Store> {
    const dialect = isPostgres(location) ? 'postgres' : 'sqlite';
    const db = dialect === 'postgres' ? openPostgres(location) : openSqlite(location);
    try {
      await migrate(db, dialect);
    } catch (error) {
      await db.destroy();
      throw error;
    }
    return new Store(db, location, log);
  }

  /** Tells of other processes' entries. A SQLite file has one process, so there it tells nothing. */
  listen(listener: Listener): void {
    if (isPostgres(this.#location)) void listen(this.#location, listener, this.#closing.signal);
  }

  async ping(): Promise<void> {
    await this.#run(this.#db.selectFrom('games').select('id').limit(1));
  }

  async addGame(row: GameRow): Promise<void> {
    await this.#run(this.#db.insertInto('games').values(row));
  }

  async game(id: string): Promise<GameRow | undefined> {
    return (await this.#run(this.#db.selectFrom('games').selectAll().where('id', '=', id)))[0];
  }

  entries(game: string, from: number): Promise<EntryRow[]> {
    const all = this.#db.selectFrom('entries').selectAll().where('game', '=', game);
    return this.#run(all.where('position', '>=', from).orderBy('position'));
  }

  /**
   * True once the entry is stored for good. False if another writer may have taken its position:
   * read the log again to see. Entries that arrive together share one commit.
   */
  append(row: EntryRow): Promise<boolean> {
    return new Promise((settle) => {
      if (this.#writes.push({ row, settle }) > 1) return;
      setTimeout(() => this.#commit(), Math.max(0, this.#nextCommit - performance.now()));
    });
  }

  /** Deletes the games in which nothing has happened since `time`. */
  async deleteIdleSince(time: number): Promise<void> {
    const recent = this.#db.selectFrom('entries').select('game').where('created', '>=', time);
    const idle = this.#db
      .selectFrom('games')
      .select('id')
      .where('created', '<', time)
      .where(({ not, exists }) =>
        not(exists(recent.where('game', '=', sql.ref<string>('games.id')))),
      );
    for (const { id } of await this.#run(idle)) {
      // In this order, a game that is left half deleted is still idle at the next sweep.
      await this.#run(this.#db.deleteFrom('entries').where('game', '=', id));
      await this.#run(this.#db.deleteFrom('games').where('id', '=', id));
      // SQLite answers at once, and would keep the players waiting until the last game is gone.
      await new Promise(setImmediate);
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#db.destroy();
  }

  #commit(): void {
    this.#nextCommit = performance.now() + COMMIT_EVERY_MS;
    while (this.#writes.length > 0) {
      const batch = this.#writes.splice(0, MAX_BATCH);
      // In one order everywhere, so that two processes' batches cannot deadlock.
      const rows = batch.map(({ row }) => row).sort((a, b) => (a.game < b.game ? -1 : 1));
      const insert = this.#db.insertInto('entries').values(rows);
      const areStored = this.#run(insert.onConflict((conflict) => conflict.doNothing())).then(
        ([result]) => Number(result?.numInsertedOrUpdatedRows) === rows.length,
      );
      for (const write of batch) write.settle(areStored);
    }
  }

  async #run<T>(query: { execute(): Promise<T> }): Promise<T> {
    try {
      const result = await query.execute();
      if (this.#isAway) this.#log('The store is back.');
      this.#isAway = false;
      return result;
    } catch (error) {
      if (!this.#isAway) this.#log(`The store is away: ${error}`);
      this.#isAway = true;
      throw new Refused(503, { code: 'store-away' });
    }
  }
}

import { mkdirSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import { migrate, StoreFault } from './migrations.ts';
import type { Tables } from './tables.ts';

/** Opens and migrates a file, which no other server may open until this one is destroyed. */
export async function openSqlite(file: string): Promise<Kysely<Tables>> {
  // A native addon, which is not built for every system.
  const { default: Database } = await import('libsql').catch((error) => {
    throw new StoreFault('noSqlite', error);
  });
  // Always a path: libsql would take `:memory:` or a URL for something that is no file.
  const path = resolve(file);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Database(path);
  // With `full`, a commit has reached the disk. A lock stops the whole process, so it is not waited for long.
  database.exec('pragma busy_timeout = 250; pragma journal_mode = wal; pragma synchronous = full');
  const lock = lockOut(new Database(`${realpathSync(path)}-lock`));

  const close = (): void => {
    try {
      // Leaves everything in the one file, for whoever copies it.
      database.exec('pragma wal_checkpoint(truncate)');
    } finally {
      database.close();
      lock.close();
    }
  };
  const prepare = statementsOf(database);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close } }) });
  try {
    // Kysely would migrate SQLite outside a transaction.
    database.exec('begin immediate');
    await migrate(db, 'sqlite');
    database.exec('commit');
    return db;
  } catch (error) {
    if (database.inTransaction) database.exec('rollback');
    close();
    throw error;
  }
}

/**
 * Nothing would tell a second server of this one's moves. The lock is on a file of its own, so that
 * a backup can read the store, and the system lets go of it however the process ends.
 */
function lockOut(lock: Libsql.Database): Libsql.Database {
  try {
    lock.exec('pragma busy_timeout = 1000; pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    const isHeld = (error as NodeJS.ErrnoException).code === 'SQLITE_BUSY';
    throw isHeld ? new StoreFault('storeInUse', error) : error;
  }
}

function statementsOf(database: Libsql.Database): (sql: string) => SqliteStatement {
  // In libsql a statement that meets a lock stays active, and from then on writes succeed without
  // being committed. So `exec` takes the lock first, and the commit is explicit and can fail.
  const committed = <T>(write: () => T): T => {
    if (database.inTransaction) return write();
    database.exec('begin immediate');
    try {
      const result = write();
      database.exec('commit');
      return result;
    } catch (error) {
      if (database.inTransaction) database.exec('rollback');
      throw error;
    }
  };
  const statementOf = (sql: string): SqliteStatement => {
    const statement: SqliteStatement = database.prepare<unknown[]>(sql);
    const run = statement.run.bind(statement);
    return Object.assign(statement, {
      run: (values: readonly unknown[]) => committed(() => run(values)),
    });
  };
  // Kysely prepares a statement for every query, which costs more than the insert itself.
  const statements = new Map<string, SqliteStatement>();
  return (sql) => {
    const statement = statements.get(sql) ?? statementOf(sql);
    statements.set(sql, statement);
    return statement;
  };
}

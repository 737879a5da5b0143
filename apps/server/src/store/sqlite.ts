import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import type { Tables } from './migrations.ts';

export function openSqlite(file: string): Kysely<Tables> {
  // Always a path: libsql would take `:memory:` or a URL for something that is no file.
  const path = resolve(file);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Database(path);
  // With `full`, a commit has reached the disk. A lock stops the whole process, so it is not waited for long.
  database.exec('pragma busy_timeout = 250; pragma journal_mode = wal; pragma synchronous = full');

  // In libsql a statement that meets a lock stays active, and from then on writes succeed without
  // being committed. So `exec` takes the lock first, and the commit is explicit and can fail.
  const committed = <T>(write: () => T): T => {
    database.exec('begin immediate');
    try {
      const result = write();
      database.exec('commit');
      return result;
    } finally {
      if (database.inTransaction) database.exec('rollback');
    }
  };
  const statementOf = (sql: string): SqliteStatement => {
    const statement: SqliteStatement = database.prepare<unknown[]>(sql);
    if (statement.reader) return statement;
    const run = statement.run.bind(statement);
    return Object.assign(statement, {
      run: (values: readonly unknown[]) => committed(() => run(values)),
    });
  };

  // Kysely prepares a statement for every query, which costs more than the insert itself.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = statements.get(sql) ?? statementOf(sql);
    statements.set(sql, statement);
    return statement;
  };
  const close = (): void => {
    // Leaves everything in the one file, for whoever copies it.
    database.exec('pragma wal_checkpoint(truncate)');
    database.close();
  };
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close } }) });
}

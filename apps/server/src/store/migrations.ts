import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Tables } from './tables.ts';

export type Dialect = 'sqlite' | 'postgres';

/** A reason for which a store cannot be opened, where there is more to say than the system does. */
export class StoreFault extends Error {
  readonly fault: 'laterStore' | 'storeInUse' | 'noSqlite' | 'certificate';

  constructor(fault: StoreFault['fault'], cause: unknown) {
    super(cause instanceof Error ? cause.message.split('\n')[0] : fault);
    this.fault = fault;
  }
}

/** Postgres tells every process of each new entry here. */
export const ENTRY_CHANNEL = 'battleship';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

/** In order. A released migration is never changed: test/fixtures holds what each one wrote. */
const migrationsFor = (dialect: Dialect, schema?: string): Record<string, Migration> => ({
  '1-tables': {
    async up(db: Kysely<unknown>): Promise<void> {
      const tables = (await db.introspection.getTables({ withInternalKyselyTables: true }))
        .filter((table) => table.schema === schema)
        .map(({ name }) => name);
      if (await takeOverHistory(db, tables)) await renameUnprefixed(db);
      else await createGamesAndEntries(db, dialect);

      await db.schema.alterTable('battleship_games').addColumn('start_json', 'text').execute();
      await db.schema
        .createTable('battleship_rooms')
        .addColumn('id', 'text', key)
        .addColumn('start_json', 'text', required)
        .addColumn('created', 'double precision', required)
        .execute();
      await db.schema
        .createTable('battleship_uptimes')
        .addColumn('started', 'double precision', required)
        .addColumn('stopped', 'double precision', required)
        .execute();

      // Version 1.0.0 would make itself new, empty tables here. It refuses to start instead, because
      // a name that it needs is taken: this function's on Postgres, this index's on SQLite.
      if (dialect === 'postgres') await announceEntries(db);
      else if (!(await sql`select 1 from sqlite_master where name = 'games'`.execute(db)).rows[0])
        await sql`create index games on battleship_uptimes (stopped)`.execute(db);
    },
  },
  '2-settings': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('battleship_settings')
        .addColumn('keep_days', 'integer')
        .addColumn('created', 'double precision', required)
        .execute();
      await sql`insert into battleship_settings (created) values (${Date.now()})`.execute(db);
    },
  },
});

/**
 * Whether this is a store of version 1.0.0, which noted its one migration in Kysely's default
 * tables. Those may be another application's too, so they go only if nothing else is in them.
 */
async function takeOverHistory(db: Kysely<unknown>, tables: readonly string[]): Promise<boolean> {
  if (!['games', 'entries', 'kysely_migration'].every((name) => tables.includes(name)))
    return false;
  const own = await sql`delete from kysely_migration where name = '1-games-and-entries'`.execute(
    db,
  );
  if (!own.numAffectedRows) return false;
  if (!(await sql`select 1 from kysely_migration`.execute(db)).rows[0]) {
    await db.schema.dropTable('kysely_migration').execute();
    await db.schema.dropTable('kysely_migration_lock').ifExists().execute();
  }
  return true;
}

async function renameUnprefixed(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('games').renameTo('battleship_games').execute();
  await db.schema.alterTable('entries').renameTo('battleship_entries').execute();
  await db.schema.alterTable('battleship_entries').renameColumn('game', 'log').execute();
}

async function createGamesAndEntries(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  await db.schema
    .createTable('battleship_games')
    .addColumn('id', 'text', key)
    .addColumn('rules_json', 'text', required)
    .addColumn('creator', 'text', required)
    .addColumn('created', 'double precision', required)
    .execute();
  await db.schema
    .createTable('battleship_entries')
    .addColumn('log', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('entry_json', 'text', required)
    .addColumn('created', 'double precision', required)
    .addPrimaryKeyConstraint('battleship_entries_key', ['log', 'position'])
    .$call((table) => (dialect === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table))
    .execute();
}

async function announceEntries(db: Kysely<unknown>): Promise<void> {
  await sql`
    create or replace function announce_entry() returns trigger language plpgsql as $$ begin
      perform pg_notify(${sql.lit(ENTRY_CHANNEL)}, new.log || ' ' || new.position);
      return null;
    end $$;
    drop trigger if exists announce_entry on battleship_entries;
    create trigger announce_entry after insert on battleship_entries
    for each row execute function announce_entry()`.execute(db);
}

/** Throws for a store that a later release has migrated further, and leaves it as it is. */
export async function migrate(
  db: Kysely<Tables>,
  dialect: Dialect,
  schema?: string,
): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(dialect, schema) },
    migrationTableSchema: schema,
    migrationTableName: 'battleship_migration',
    migrationLockTableName: 'battleship_migration_lock',
  }).migrateToLatest();
  if (String(error).includes('corrupted migrations')) throw new StoreFault('laterStore', error);
  if (error) throw error;
}

import { type Kysely, type Migration, Migrator, sql } from 'kysely';

export type Dialect = 'sqlite' | 'postgres';

/** Times are in milliseconds since 1970, and texts that hold JSON say so. */
export interface Tables {
  games: { id: string; rules_json: string; creator: string; created: number };
  entries: { game: string; position: number; entry_json: string; created: number };
}

export const CHANNEL = 'battleship';

/** In order. A released migration is never changed: test/fixtures holds what each one wrote. */
const migrationsFor = (dialect: Dialect): Record<string, Migration> => ({
  // Kysely runs SQLite's outside a transaction, so each step can be done again after a crash.
  '1-games-and-entries': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('games')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('rules_json', 'text', (column) => column.notNull())
        .addColumn('creator', 'text', (column) => column.notNull())
        .addColumn('created', 'double precision', (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('entries')
        .ifNotExists()
        .addColumn('game', 'text', (column) => column.notNull())
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('entry_json', 'text', (column) => column.notNull())
        .addColumn('created', 'double precision', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_key', ['game', 'position'])
        .$call((table) => (dialect === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table))
        .execute();
      if (dialect === 'sqlite') return;
      await sql`
        create function announce_entry() returns trigger language plpgsql as $$ begin
          perform pg_notify(${sql.lit(CHANNEL)}, new.game || ' ' || new.position);
          return null;
        end $$`.execute(db);
      await sql`
        create trigger announce_entry after insert on entries
        for each row execute function announce_entry()`.execute(db);
    },
  },
});

/** Throws for a store that a later release has migrated further, and leaves it as it is. */
export async function migrate(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(dialect) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}

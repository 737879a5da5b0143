import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { ENTRY_CHANNEL, migrate, StoreFault } from './migrations.ts';
import type { Tables } from './tables.ts';

/** A connection that is silent for this long is cut, so that no query waits for ever. */
const SILENCE_MS = 5000;
/** Postgres gives up first, or a query would run on after its connection was cut. */
const STATEMENT_MS = 4000;
const HEARTBEAT_MS = 2000;
const RECONNECT_MS = 500;

const PRESENCE_CHANNEL = 'battleship_presence';
const PRESENCE_EVERY_MS = 100;

/** What a process hears from the others that share its database, and what it tells them. */
export interface Peer {
  /** Some process has stored this entry. */
  onEntry(log: string, position: number): void;
  /** Listening has begun, or begun again. Whatever was stored before was not heard. */
  onListening(): void;
  /** One of the lines that another process gave as `presenceNews`. */
  onPresence(line: string): void;
  /** What has changed here since the last call. */
  presenceNews(): string[];
}

function configFor(connectionString: string): pg.ClientConfig {
  const stream = (): Socket => {
    const socket = new Socket();
    return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('Postgres is silent')));
  };
  return { connectionString, stream, connectionTimeoutMillis: SILENCE_MS };
}

// A lost connection also fails its query, and that is where it is handled.
function ignore(): void {}

/** Connects and migrates. */
export async function openPostgres(url: string): Promise<Kysely<Tables>> {
  const pool = new pg.Pool({ ...configFor(url), idleTimeoutMillis: SILENCE_MS - 1000 });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  // As a parameter of the connection, PgBouncer would refuse it.
  const limit = CompiledQuery.raw(`set statement_timeout = ${STATEMENT_MS}`);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: async (connection) => void (await connection.executeQuery(limit)),
    }),
  });
  try {
    const { rows } = await sql<{ name: string }>`select current_schema() as name`.execute(db);
    await migrate(db, 'postgres', rows[0]?.name);
    return db;
  } catch (error) {
    await db.destroy();
    throw /\bcert(ificate|'s)\b/.test(`${error}`) ? new StoreFault('certificate', error) : error;
  }
}

/** Keeps `peer` in touch with the other processes, through any loss of the connection, until `signal`. */
export async function listen(
  url: string,
  peer: Peer,
  onLost: () => void,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const client = new pg.Client(configFor(url));
    try {
      await converse(client.on('error', ignore), peer, signal);
    } catch {
      await client.end();
      if (!signal.aborted) onLost();
      await sleep(RECONNECT_MS, null, { signal }).catch(ignore);
    }
  }
}

async function converse(client: pg.Client, peer: Peer, signal: AbortSignal): Promise<never> {
  await client.connect();
  const [self] = (await client.query('select pg_backend_pid() as id')).rows;
  client.on('notification', ({ channel, processId, payload = '' }) => {
    const [log = '', position] = payload.split(' ');
    if (channel === ENTRY_CHANNEL) peer.onEntry(log, Number(position));
    else if (processId !== self.id) peer.onPresence(payload);
  });
  await client.query(`listen ${ENTRY_CHANNEL}; listen ${PRESENCE_CHANNEL}`);
  peer.onListening();

  const notify = `select pg_notify('${PRESENCE_CHANNEL}', line) from unnest($1::text[]) as line`;
  for (let quietMs = 0; ; quietMs += PRESENCE_EVERY_MS) {
    await sleep(PRESENCE_EVERY_MS, null, { signal });
    const lines = peer.presenceNews();
    // With no lines, the query is a heartbeat.
    if (lines.length === 0 && quietMs < HEARTBEAT_MS) continue;
    await client.query(notify, [lines]);
    quietMs = 0;
  }
}

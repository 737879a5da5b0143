import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { CHANNEL, type Tables } from './migrations.ts';

/** A connection that is silent for this long is cut, so that no query waits for ever. */
const SILENCE_MS = 5000;
const HEARTBEAT_MS = 2000;
const RECONNECT_MS = 500;

export interface Listener {
  /** Some process has stored this entry. */
  onEntry(game: string, position: number): void;
  /** Listening has begun, or begun again. Whatever was stored before was not heard. */
  onListening(): void;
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

export function openPostgres(url: string): Kysely<Tables> {
  const pool = new pg.Pool({ ...configFor(url), idleTimeoutMillis: SILENCE_MS - 1000 });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/** Listens for new entries, through any loss of the connection, until `signal`. */
export async function listen(url: string, listener: Listener, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const client = new pg.Client(configFor(url));
    client.on('error', ignore).on('notification', ({ payload = '' }) => {
      const [game = '', position] = payload.split(' ');
      listener.onEntry(game, Number(position));
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      listener.onListening();
      for (;;) await sleep(HEARTBEAT_MS, null, { signal }).then(() => client.query('select 1'));
    } catch {
      await client.end();
      await sleep(RECONNECT_MS, null, { signal }).catch(ignore);
    }
  }
}

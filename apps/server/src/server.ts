import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { apiFor } from './api.ts';
import type { RateLimitOptions } from './rate-limits.ts';
import { Refused } from './refused.ts';
import { answer, type Env } from './request.ts';
import { Services } from './services.ts';
import { siteFor } from './site.ts';
import { Store } from './store/store.ts';

/** Longer than a proxy keeps an idle connection, so that it never sends into one that is closing. */
const KEEP_ALIVE_MS = 75_000;
/** For a request to arrive. The wait for its answer is not counted. */
const REQUEST_MS = 30_000;
const SHUTDOWN_MS = 5000;

export interface ServerOptions extends RateLimitOptions {
  readonly port: number;
  /** Without one, every interface. */
  readonly host?: string;
  /** A SQLite file, or a `postgres://` URL. */
  readonly store: string;
  /** How long a game is kept after its last move. The store remembers it. */
  readonly keepDays?: number;
  /** The folder of the built browser game. */
  readonly site: string;
  /** A path such as `/games/` under which everything is served too, for a proxy that keeps it. */
  readonly base?: string;
  /** For the operator. No line holds a token or a game's ID. */
  report(line: string): void;
}

export interface RunningServer {
  readonly port: number;
  /** As given, or as the store remembers it. */
  readonly keepDays: number;
  /** Answers the requests under way, the waiting ones at once, and lets go of the store. */
  close(): Promise<void>;
}

/** Why the server could not start, with the system's own words as its message. */
export interface StartFault {
  readonly fault: 'store' | 'listen';
  readonly error: NodeJS.ErrnoException;
}

export async function startServer(options: ServerOptions): Promise<RunningServer | StartFault> {
  let services: Services;
  try {
    const store = await Store.open(options.store, options.report);
    services = await Services.start(store, options);
  } catch (error) {
    return { fault: 'store', error: error as Error };
  }
  const app = appFor(apiFor(services, options), options);
  const server = createServer(
    {
      keepAliveTimeout: KEEP_ALIVE_MS,
      requestTimeout: REQUEST_MS,
      connectionsCheckingInterval: 1000,
    },
    getRequestListener(app.fetch),
  );
  const close = async (): Promise<void> => {
    services.waits.close();
    await drain(server);
    await services.close();
  };
  try {
    // After a restart every client comes back at once.
    await once(
      server.listen({ port: options.port, host: options.host, backlog: 4096 }),
      'listening',
    );
  } catch (error) {
    await close();
    return { fault: 'listen', error: error as Error };
  }
  return {
    port: (server.address() as AddressInfo).port,
    keepDays: services.retention.gameDays,
    close,
  };
}

function appFor(api: Hono<Env>, { site, base = '/', report }: ServerOptions): Hono<Env> {
  const app = new Hono<Env>();
  // The page's addresses are relative, so its own must end with a slash.
  if (base !== '/') app.get(base.slice(0, -1), (c) => c.redirect(encodeURI(base)));
  for (const path of new Set([base, '/'])) {
    app.route(`${path}api`, api).route(path, siteFor(site, path));
  }
  return app.onError((error, c) => {
    if (error instanceof Refused) return refusalAnswer(error);
    report(error.stack ?? error.message);
    return c.body(null, 500);
  });
}

function refusalAnswer({ status, refusal }: Refused): Response {
  return answer(
    status,
    { refusal },
    {
      ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
      ...(status === 503 && { 'Retry-After': '1' }),
      ...(refusal.code === 'too-many-requests' && { 'Retry-After': `${refusal.seconds}` }),
    },
  );
}

async function drain(server: Server): Promise<void> {
  // `close` ends only the connections that are idle at that moment.
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const rest = setTimeout(() => server.closeAllConnections(), SHUTDOWN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idle);
  clearTimeout(rest);
}

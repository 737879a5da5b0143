// `battleship serve`, once its options are read: starts the server, says where, and stops on a signal.
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { excerptOf } from '@battleship/engine';
import { type Language, type ServerWords, WORDS } from '@battleship/messages';
import { parseServer } from '@battleship/online';
import envPaths from 'env-paths';
import { renderUnicodeCompact } from 'uqr';
import { version } from '../../../package.json';
import { type StartFault, startServer } from './server.ts';
import { StoreFault } from './store/migrations.ts';
import { isPostgres } from './store/store.ts';

const LOOPBACK = '127.0.0.1';

export interface ServeOptions {
  readonly port: number;
  /** `true` is every interface. Loopback unless given. */
  readonly host?: string | true;
  readonly store?: string;
  readonly keepDays?: number;
  /** The address that people use, where a proxy stands in front. */
  readonly url?: string;
  readonly trustProxy: boolean;
  readonly rateLimit: boolean;
  /** The folder of the built browser game. */
  readonly site: string;
  readonly language: Language;
}

/** Settles once the server is listening, or with what stands in the way. */
export async function serve(options: ServeOptions): Promise<string | undefined> {
  const words = WORDS[options.language].server;
  const { host = LOOPBACK, store = join(envPaths('battleship', { suffix: '' }).data, 'games.db') } =
    options;
  const url = options.url?.includes('://') ? parseServer(options.url) : undefined;
  if (options.url && !url) return `--url: ${words.notAUrl(excerptOf(options.url))}`;
  // As a file's name, a mistyped database would start empty, with its password in the path.
  if (/^\w{2,}:|:\/\/|\b(host|dbname)=/.test(store) && !isPostgres(store))
    return `--store: ${words.notAStore}`;
  // A database's URL may hold its password.
  const place = isPostgres(store) ? 'Postgres' : resolve(store);

  const server = await startServer({
    ...options,
    host: host === true ? undefined : host,
    store,
    base: url && decodeURI(new URL(url).pathname),
    report: console.error,
  });
  if ('fault' in server) return describeFault(server, place, words);
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, server.close);

  const urlOf = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${server.port}/`;
  const isEverywhere = host === true || host === '0.0.0.0' || host === '::';
  console.log(urlOf(isEverywhere ? LOOPBACK : host));
  const invitations = url ? [url] : isEverywhere ? localAddresses().map(urlOf) : [];
  for (const invitation of invitations) console.log(words.invite(invitation));
  if (invitations[0]) console.log(renderUnicodeCompact(invitations[0], { border: 2 }));
  console.error(words.started(version, isPostgres(store) ? databaseOf(store) : place));
  if (process.stderr.isTTY) {
    console.error(words.keptFor(server.keepDays));
    if (host === LOOPBACK && !url) console.error(words.onlyThisMachine);
    console.error(words.howToStop);
  }
  return undefined;
}

/** A database's URL without its user, password and options. */
function databaseOf(url: string): string {
  return url.replace(/\?.*/s, '').replace(/\/\/.*@/s, '//');
}

/** This machine's addresses on its networks, a home router's usual range first. */
function localAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

function describeFault({ fault, error }: StartFault, place: string, words: ServerWords): string {
  const cause = error.message || `${error.code}`;
  if (fault === 'listen')
    return error.code === 'EADDRINUSE' ? words.portTaken : words.cannotListen(cause);
  return words.cannotOpenStore(
    place,
    error instanceof StoreFault ? words[error.fault](cause) : cause,
  );
}

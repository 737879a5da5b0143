import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killAndWait } from '@battleship/programs';
import Database from 'libsql';
import pg from 'pg';
import type { ServeOptions } from '../../src/index.ts';
import { type ServerOptions, startServer } from '../../src/server.ts';

const BUNDLE = new URL('../../dist/server.mjs', import.meta.url);

const METER = `process.on('message', (collect) => {
  if (collect) gc();
  const { user, system } = process.cpuUsage();
  process.send({ microseconds: user + system, ...process.memoryUsage() });
}).channel.unref();`;

/** A Postgres in which the tests may create databases. Without one, its tests are left out. */
export const POSTGRES = process.env.TEST_POSTGRES_URL ?? '';
export const STORES = POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

export interface Usage extends NodeJS.MemoryUsage {
  readonly microseconds: number;
}

export interface InProcess {
  readonly url: string;
  readonly port: number;
  /** What it has told its operator. */
  readonly reports: string[];
  close(): Promise<void>;
}

export interface Running {
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  readonly output: string;
  /** Gives the exit status and signal. */
  stop(signal: NodeJS.Signals): Promise<unknown[]>;
  usage(collectGarbage?: boolean): Promise<Usage>;
}

/** The processes and stores that a suite or the benchmark starts, so that `close` can end them. */
export class Servers {
  readonly folder = mkdtempSync(join(tmpdir(), 'battleship-server-'));
  readonly #children: ChildProcess[] = [];
  readonly #inProcess = new Set<InProcess>();
  readonly #databases: string[] = [];

  constructor() {
    writeFileSync(join(this.folder, 'index.html'), '<title>Battleship</title>');
  }

  /** An empty store's `--store`. */
  async store(kind = 'sqlite'): Promise<string> {
    const name = `battleship_${randomBytes(6).toString('hex')}`;
    if (kind === 'sqlite') return join(this.folder, name);
    await query(POSTGRES, `create database ${name}`);
    this.#databases.push(name);
    return new URL(name, POSTGRES).href;
  }

  /** The server's sources in this process, which is quicker, and obeys a test's clock. */
  async start(options: Partial<ServerOptions> = {}): Promise<InProcess> {
    const reports: string[] = [];
    const started = await startServer({
      port: 0,
      host: '127.0.0.1',
      site: this.folder,
      trustProxy: false,
      rateLimit: false,
      report: (line) => reports.push(line),
      ...options,
      store: options.store ?? (await this.store()),
    });
    if ('fault' in started) throw started.error;
    const { port } = started;
    const close = async (): Promise<void> => {
      if (this.#inProcess.delete(server)) await started.close();
    };
    const server = { url: `http://127.0.0.1:${port}/`, port, reports, close };
    this.#inProcess.add(server);
    return server;
  }

  /** The built server in a process of its own, on loopback. Rejects with its complaint. */
  serve(options: Partial<ServeOptions>): Promise<Running> {
    const settings = { port: 0, site: this.folder, language: 'en', rateLimit: false, ...options };
    return this.run(`const { serve } = await import(${JSON.stringify(BUNDLE)});
      const fault = await serve(${JSON.stringify(settings)});
      if (fault) console.error(fault);`);
  }

  /** Runs a script whose first line of output is its URL. */
  async run(script: string, ...flags: string[]): Promise<Running> {
    const file = join(this.folder, `${this.#children.length}.mjs`);
    writeFileSync(file, METER + script);
    const child = spawn(process.execPath, ['--expose-gc', ...flags, file], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#children.push(child);
    const exit = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (data) => (output += data));
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout?.once('data', (data) => resolve(`${data}`.split('\n')[0] ?? ''));
      void exit.then(() => reject(new Error(output)));
    });
    return {
      url,
      port: Number(new URL(url).port),
      pid: child.pid ?? 0,
      get output() {
        return output;
      },
      stop(signal) {
        child.kill(signal);
        return exit;
      },
      async usage(collectGarbage = false) {
        child.send(collectGarbage);
        return (await once(child, 'message'))[0];
      },
    };
  }

  async close(): Promise<void> {
    for (const child of this.#children) await killAndWait(child);
    for (const server of this.#inProcess) await server.close();
    for (const name of this.#databases) await query(POSTGRES, `drop database ${name} with (force)`);
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Runs SQL on a store from outside. Gives the rows of a `select`. */
export async function query(store: string, text: string): Promise<unknown[]> {
  if (store.includes('://')) {
    const client = new pg.Client(store);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const database = new Database(store);
  try {
    if (text.startsWith('select')) return database.prepare(text).all();
    database.exec(text);
    return [];
  } finally {
    database.close();
  }
}

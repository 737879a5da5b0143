import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const BUNDLE = new URL('../../dist/server.mjs', import.meta.url);

/** A Postgres in which the tests may create databases. Without one, its tests are left out. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;
export const STORES = POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

/** Everything that a suite or a benchmark starts, so that `close` can end it. */
export class Lab {
  folder = mkdtempSync(join(tmpdir(), 'battleship-server-'));
  #children = new Set();
  #databases = [];

  constructor() {
    writeFileSync(join(this.folder, 'index.html'), '<title>Battleship</title>');
  }

  /** An empty store's `--store`. */
  async store(kind = 'sqlite') {
    const name = `battleship_${randomBytes(6).toString('hex')}`;
    if (kind === 'sqlite') return join(this.folder, 'stores', name);
    await query(POSTGRES, `create database ${name}`);
    this.#databases.push(name);
    return new URL(name, POSTGRES).href;
  }

  /** The built server in a process of its own, on loopback. Rejects with its complaint. */
  serve(options) {
    const settings = { port: 0, site: this.folder, language: 'en', rateLimit: false, ...options };
    return this.run(`const { serve } = await import(${JSON.stringify(BUNDLE)});
      const fault = await serve(${JSON.stringify(settings)});
      if (fault) console.error(fault);`);
  }

  /** Runs a script that prints its URL. It tells its processor time and memory when asked. */
  async run(script) {
    const meter = `process.on('message', () => {
      const { user, system } = process.cpuUsage();
      gc();
      process.send({ before: user + system, after: Object.values(process.cpuUsage()).reduce((a, b) => a + b), ...process.memoryUsage() });
    }).channel.unref();`;
    const file = join(this.folder, `${randomBytes(6).toString('hex')}.mjs`);
    writeFileSync(file, meter + script);
    const child = spawn(process.execPath, ['--expose-gc', file], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#children.add(child);
    const server = { child, output: '', exit: once(child, 'close') };
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data) => (server.output += data));
    await Promise.race([
      once(child.stdout, 'data'),
      server.exit.then(() => Promise.reject(new Error(server.output))),
    ]);
    const url = server.output.split('\n')[0];
    return Object.assign(server, {
      url,
      port: Number(new URL(url).port),
      stop: (signal) => child.kill(signal) && server.exit,
      usage: async () => child.send('usage') && (await once(child, 'message'))[0],
    });
  }

  async close() {
    for (const child of this.#children) child.kill('SIGKILL');
    for (const name of this.#databases) await query(POSTGRES, `drop database ${name} with (force)`);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

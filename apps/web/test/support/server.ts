import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killAndWait } from '@battleship/programs';
import { CLI } from './cli.ts';

/** The built `battleship serve`, on loopback. It comes back on the same port after a kill. */
export class Server {
  readonly #folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  #process: ChildProcess | undefined;
  url = 'http://127.0.0.1:0/';

  async start(): Promise<this> {
    const options = [
      '--port',
      new URL(this.url).port,
      '--store',
      join(this.#folder, 'games.db'),
      '--no-rate-limit',
    ];
    const child = spawn(process.execPath, [CLI, 'serve', ...options]);
    this.#process = child;
    const complaints = child.stderr.toArray();
    const [address] = await Promise.race([once(child.stdout, 'data'), complaints.then(() => [])]);
    if (!address) throw new Error((await complaints).join(''));
    this.url = String(address).trim();
    return this;
  }

  async kill(): Promise<void> {
    if (this.#process) await killAndWait(this.#process);
  }

  async close(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** A reverse proxy on loopback that serves `target` under `path`, and nothing else. */
export async function proxyUnder(
  path: string,
  target: string,
): Promise<{ port: number; close(): void }> {
  const proxy = createServer((asked, answer) => {
    const { url = '', method, headers } = asked;
    if (!url.startsWith(path)) return void answer.writeHead(404).end();
    const passed = request(target + url.slice(path.length), { method, headers }, (given) =>
      given.pipe(answer.writeHead(given.statusCode ?? 502, given.headers)),
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
    answer.on('close', () => passed.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    close: () => proxy.close().closeAllConnections(),
  };
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './cli.ts';

/** The built `battleship serve`, on loopback. It comes back on the same port after a kill. */
export class Server {
  readonly #options: readonly string[];
  #process: ChildProcess | undefined;
  port = '0';

  constructor(store: string, ...options: string[]) {
    this.#options = ['--store', store, '--no-rate-limit', ...options];
  }

  async start(): Promise<void> {
    const args = [CLI, 'serve', '--port', this.port, ...this.#options];
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = child;
    const [address] = await once(child.stdout, 'data');
    this.port = new URL(String(address).split('\n')[0] ?? '').port;
  }

  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }
}

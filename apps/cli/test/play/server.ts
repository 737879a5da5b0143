import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killAndWait } from '@battleship/programs';
import { BUNDLE } from '../run.ts';

/** A server on loopback, with an empty store. */
export async function serve() {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  const args = ['serve', '--port', '0', '--store', join(folder, 'games.db'), '--no-rate-limit'];
  const server = spawn(process.execPath, [BUNDLE, ...args]);
  const [url] = `${await once(server.stdout, 'data')}`.split('\n');
  const stop = async () => {
    await killAndWait(server);
    rmSync(folder, { recursive: true, force: true });
  };
  return { url, stop };
}

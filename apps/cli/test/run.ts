import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { PseudoTerminal } from '../scripts/pseudo-terminal.ts';

export const BUNDLE = fileURLToPath(new URL('../dist/battleship.mjs', import.meta.url));

export const SMALL = ['-r', '5', '-c', '5', '-n', '4:1,3:1,2:1'];
export const BRIEF = [
  ...SMALL,
  ...['--computer-fleet', '4:1,a,v 3:1,e,v 2:4,c,h'],
  ...['--computer-shots', '2,a 2,c 4,c 1,b 5,a 4,e 5,e 2,e'],
];
export const SAMPLES = ['slagskip', '--board1', '1', '--board2', '2'];

/** The brief's own placement of the small fleet. */
export const PLACED = '4:1,a,h\n3:2,e,v\n2:3,b,h\n';

export const transcript = (name) =>
  readFileSync(new URL(`fixtures/${name}.transcript`, import.meta.url), 'utf8');

export const TYPED = /(?<=^(?:posiziona|gioca)> ).*\n|^(?:\d \d|quit)\n/gm;
export const typedIn = (text) => text.match(TYPED).join('');

/** An empty folder that lasts as long as the test, and ways to run the bundle in it, as its home. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const run = (args, input = '', bundle = BUNDLE) => {
    const options = {
      cwd: folder,
      env: { ...process.env, HOME: folder },
      input,
      maxBuffer: 2 ** 26,
    };
    const { status, stdout, stderr } = spawnSync(process.execPath, [bundle, ...args], options);
    return { status, stdout: stdout.toString(), stderr: stderr.toString() };
  };
  const inTerminal = (args, options = {}) => {
    const terminal = new PseudoTerminal([BUNDLE, ...args], { cwd: folder, ...options });
    onTestFinished(() => terminal.close());
    return terminal;
  };
  return { folder, path, run, inTerminal, read: (name) => readFileSync(path(name), 'utf8') };
}

export const quietly = (stdout) => ({ status: 0, stdout, stderr: '' });

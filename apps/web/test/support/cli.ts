import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const pathOf = (file: string): string => join(import.meta.dirname, '../../../cli', file);

/** The built command. */
export const CLI = pathOf('dist/battleship.mjs');

export function runCli(
  cwd: string,
  args: readonly string[],
  lines: readonly string[] = [],
): string {
  const input = lines.map((line) => `${line}\n`).join('');
  return execFileSync(process.execPath, [CLI, ...args], { cwd, input, encoding: 'utf8' });
}

/** Plays the first half of the Italian brief's example, which leaves `partita` in the folder. */
export function writePartita(folder: string): void {
  const transcript = readFileSync(pathOf('test/fixtures/example-1.transcript'), 'utf8');
  const typed = [...transcript.matchAll(/^(?:posiziona|gioca)> (.*)$/gm)].map(
    ([, line = '']) => line,
  );
  const script = ['--computer-shots', '2,a 2,c 4,c 1,b 5,a 4,e 5,e 2,e'];
  const fleet = ['-n', '4:1,3:1,2:1', '--computer-fleet', '4:1,a,v 3:1,e,v 2:4,c,h'];
  runCli(folder, ['-r', '5', '-c', '5', ...fleet, ...script], typed);
}

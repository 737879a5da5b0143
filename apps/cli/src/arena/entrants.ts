import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Entrant, Hosting } from '@battleship/arena';
import { LEVELS } from '@battleship/engine';
import { Failure } from '../failure.ts';
import { expandHome } from '../io/files.ts';
import { printError } from '../io/output.ts';
import type { EntrantOptions } from '../options/entrants.ts';
import { integerOf } from '../options/values.ts';

/** The levels and modules that are named, then the commands. With none, those in `otherwise`. */
export function entrantsFrom(
  names: readonly string[],
  { exec = [] }: EntrantOptions,
  otherwise: readonly string[],
): Entrant[] {
  const given = [...names.map(entrantOf), ...exec.map(commandOf)];
  return given.length > 0 ? given : otherwise.map(entrantOf);
}

export function hostingFrom(options: EntrantOptions): Hosting {
  const timeout = integerOf('--timeout', options.timeout, 1, 3600);
  const killed = new Set<string>();
  // Nobody may be reading standard error, and the report is still wanted.
  process.stderr.on('error', () => {});
  return {
    scripts: { level: builtFile('level-host.mjs'), module: builtFile('module-host.mjs') },
    timeout,
    onOutput: (chunk) => process.stderr.write(chunk),
    onKilled(name) {
      if (killed.has(name)) return;
      killed.add(name);
      printError(`battleship: ${name} was killed, ${timeout} s after its input ended (--timeout)`);
    },
  };
}

/** A file that the build puts beside this one. */
function builtFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** How much to do at once: by default one for each core, and `spare` more. */
export function parallelismFrom(flag: string, typed: string | undefined, spare = 0): number {
  return integerOf(flag, typed ?? `${availableParallelism() + spare}`, 1, 1024);
}

function entrantOf(name: string): Entrant {
  const level = LEVELS.find((candidate) => candidate === name);
  if (level) return { name, level };
  const problem = whyNoModule(expandHome(name));
  if (problem) throw new Failure(() => problem, name);
  return { name, module: pathToFileURL(expandHome(name)).href };
}

function whyNoModule(path: string): string | undefined {
  try {
    const file = statSync(path);
    if (file.isFile()) return undefined;
    const kind = file.isDirectory() ? 'it is a folder' : 'it is not an ordinary file';
    return `${kind}. Name a JavaScript module, or give a command with --exec`;
  } catch {
    return `neither a level (${LEVELS.join(', ')}) nor a file that exists`;
  }
}

function commandOf(command: string): Entrant {
  if (command.trim() === '') throw new Failure(() => 'the command is empty', '--exec');
  return { name: command, command };
}

import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Conditions, type Entry, HABITS, runArena, type Shooter } from '@battleship/arena';
import { LEVELS } from '@battleship/engine';
import { Failure } from '../failure.ts';
import { printError, printJson, printLines } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { exitOnSignals } from '../io/signals.ts';
import { seedFrom } from '../options/game.ts';
import { fitted, type RuleOptions, rulesFrom } from '../options/rules.ts';
import { choiceOf, integerOf } from '../options/values.ts';
import { describeFault, jsonOf, reportOf } from './report.ts';

interface Options extends RuleOptions {
  readonly exec?: readonly string[];
  readonly habit: string;
  readonly games: string;
  readonly seed: string;
  readonly threads?: string;
  readonly timeout: string;
  readonly json?: boolean;
}

export async function measureShooters(
  names: readonly string[],
  options: Options,
  hiddenCommands: Omit<Entry, 'script'>,
): Promise<void> {
  const given = [...names.map(shooterOf), ...(options.exec ?? []).map(commandShooterOf)];
  const shooters = given.length > 0 ? given : LEVELS.map(shooterOf);
  const conditions: Conditions = {
    habit: choiceOf('--habit', options.habit, HABITS),
    games: integerOf('--games', options.games, 1, 1_000_000),
    seed: seedFrom(options.seed),
    rules: fitted(rulesFrom(options, 'italian'), options),
  };
  const settings = {
    entry: { script: fileURLToPath(import.meta.url), ...hiddenCommands },
    threads: integerOf('--threads', options.threads ?? `${availableParallelism()}`, 1, 1024),
    timeout: integerOf('--timeout', options.timeout, 1, 3600),
    onOutput: (chunk: Uint8Array) => process.stderr.write(chunk),
  };
  // Nobody may be reading standard error, and the report is still wanted.
  process.stderr.on('error', () => {});
  exitOnSignals();
  const summaries = await withProgress((onProgress) =>
    runArena(conditions, shooters, { ...settings, onProgress }),
  );

  if (summaries.some(({ fault }) => fault)) process.exitCode = 1;
  if (options.json) await printJson(jsonOf(conditions, summaries));
  else await printLines(reportOf(conditions, summaries));
  for (const [index, shooter] of shooters.entries()) {
    const fault = summaries[index]?.fault;
    if (fault) for (const line of describeFault(shooter, fault)) printError(line);
  }
}

function shooterOf(name: string): Shooter {
  const level = LEVELS.find((candidate) => candidate === name);
  if (level) return { name, level };
  if (existsSync(name)) return { name, module: pathToFileURL(name).href };
  throw new Failure(() => `neither a level (${LEVELS.join(', ')}) nor a file that exists`, name);
}

function commandShooterOf(command: string): Shooter {
  if (command.trim() === '') throw new Failure(() => 'the command is empty', '--exec');
  return { name: command, command };
}

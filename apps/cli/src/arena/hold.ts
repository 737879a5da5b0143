import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { type Entrant, HABITS, type Match, runArena } from '@battleship/arena';
import { LEVELS, makeFleet } from '@battleship/engine';
import { THREAD_COMMAND } from '../commands/arena.ts';
import { Failure } from '../failure.ts';
import { printError, printJson, printLines } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { seedFrom } from '../options/game.ts';
import { fitted, type RuleOptions, rulesFrom } from '../options/rules.ts';
import { choiceOf, integerOf } from '../options/values.ts';
import { describeFault, reportOf } from './report.ts';

interface MatchOptions extends RuleOptions {
  readonly habit: string;
  readonly games: string;
  readonly seed: string;
  readonly threads?: string;
  readonly timeout: string;
  readonly json?: boolean;
}

export async function holdMatch(shooters: readonly string[], options: MatchOptions): Promise<void> {
  const entrants = shooters.map(entrantOf);
  const match: Match = {
    habit: choiceOf('--habit', options.habit, HABITS),
    games: integerOf('--games', options.games, 1, 1_000_000),
    seed: seedFrom(options.seed),
    rules: fitted(rulesFrom(options, 'italian'), options),
  };
  const settings = {
    entry: { url: new URL(import.meta.url), argv: [THREAD_COMMAND] },
    threads: integerOf('--threads', options.threads ?? `${availableParallelism()}`, 1, 1024),
    timeout: integerOf('--timeout', options.timeout, 1, 3600),
  };
  const standings = await withProgress((onProgress) =>
    runArena(match, entrants, { ...settings, onProgress }),
  );

  const rules = { ...match.rules, fleet: makeFleet(match.rules.fleet) };
  if (options.json) await printJson({ ...match, rules, shooters: standings });
  else await printLines(reportOf(match, standings));
  for (const { name, fault } of standings) {
    if (!fault) continue;
    printError(`battleship: ${name} ${describeFault(fault)}`);
    process.exitCode = 1;
  }
}

function entrantOf(name: string): Entrant {
  const level = LEVELS.find((candidate) => candidate === name);
  if (level) return { name, level };
  if (existsSync(name)) return { name, module: pathToFileURL(name).href };
  throw new Failure(() => `neither a level (${LEVELS.join(', ')}) nor a file that exists`, name);
}

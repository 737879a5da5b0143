import { type ArenaConditions, HABITS, runArena } from '@battleship/arena';
import { LEVELS } from '@battleship/engine';
import { printJson, printLines, withProgress } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';
import type { EntrantOptions } from '../options/entrants.ts';
import { seedFrom } from '../options/game.ts';
import { fitted, type RuleOptions, rulesFrom } from '../options/rules.ts';
import { choiceOf, integerOf } from '../options/values.ts';
import { entrantsFrom, hostingFrom, parallelismFrom } from './entrants.ts';
import { describeFault, printFault } from './faults.ts';
import { jsonOf, reportOf } from './report.ts';

interface MeasureOptions extends RuleOptions, EntrantOptions {
  readonly habit: string;
  readonly games: string;
  readonly seed: string;
  readonly threads?: string;
  readonly json?: boolean;
}

export async function measureShooters(
  names: readonly string[],
  options: MeasureOptions,
): Promise<void> {
  const shooters = entrantsFrom(names, options, LEVELS);
  const conditions: ArenaConditions = {
    habit: choiceOf('--habit', options.habit, HABITS),
    games: integerOf('--games', options.games, 1, 1_000_000),
    seed: seedFrom(options.seed),
    rules: fitted(rulesFrom(options, 'italian'), options),
  };
  const threads = parallelismFrom('--threads', options.threads);
  const hosting = hostingFrom(options);
  exitOnSignals();
  const measurements = await withProgress((onProgress) =>
    runArena(conditions, shooters, { ...hosting, threads, onProgress }),
  );

  // Before the report, whose reader may leave.
  if (measurements.some(({ fault }) => fault)) process.exitCode = 1;
  if (options.json) await printJson(jsonOf(conditions, measurements));
  else await printLines(reportOf(conditions, measurements));
  for (const [index, shooter] of shooters.entries()) {
    const fault = measurements[index]?.fault;
    if (fault) printFault(describeFault(shooter, fault, `in game ${fault.game}`));
  }
}

import pLimit from 'p-limit';
import type { Entrant, Hosting, Respondent } from '../entrants/entrant.ts';
import { forWholeGames, startEntrant } from '../entrants/start.ts';
import { type ContestConditions, type Match, playMatch } from './match.ts';

export interface ContestOptions extends Hosting {
  /** How many matches are played at once. */
  readonly jobs: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Lets everyone play everyone. Their names must differ. An entrant is started afresh for each
 * match, so what it learns cannot depend on the order in which the matches are played.
 */
export async function runContest(
  conditions: ContestConditions,
  entrants: readonly Entrant[],
  options: ContestOptions,
): Promise<Match[]> {
  const limit = pLimit(options.jobs);
  const ready = await limit.map(entrants, (entrant) => forWholeGames(entrant, options));
  const pairs = pairsOf(ready);
  let done = 0;
  const onGame = (): void => options.onProgress?.(++done, pairs.length * conditions.games);
  const start = (entrant: Entrant): Respondent => startEntrant(entrant, options);
  return limit.map(pairs, ([a, b]) => playMatch(conditions, [start(a), start(b)], onGame));
}

/** Each is first in about half of its pairs, which counts where the number of games is odd. */
export function pairsOf<T>(all: readonly T[]): [T, T][] {
  return all.flatMap((later, index) =>
    all
      .slice(0, index)
      .map((earlier, other): [T, T] => ((index + other) % 2 ? [earlier, later] : [later, earlier])),
  );
}

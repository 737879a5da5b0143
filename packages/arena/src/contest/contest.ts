import pLimit from 'p-limit';
import type { Entrant, Hosting, Respondent } from '../entrants/entrant.ts';
import { forWholeGames, startEntrant } from '../entrants/start.ts';
import { type ContestConditions, type Match, playMatch, type Score } from './match.ts';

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
  return withoutIdleWins(
    await limit.map(pairs, ([a, b]) => playMatch(conditions, [start(a), start(b)], onGame)),
  );
}

/** One that failed, and fired no shot in any match, gains nothing where its opponent failed first. */
function withoutIdleWins(matches: readonly Match[]): Match[] {
  const namesOf = (test: (score: Score) => boolean): Set<string> =>
    new Set(
      matches
        .flat()
        .filter(test)
        .map(({ name }) => name),
    );
  const failed = namesOf(({ faults }) => faults.length > 0);
  const fired = namesOf(({ hasFired }) => hasFired);
  const settle = (score: Score): Score =>
    failed.has(score.name) && !fired.has(score.name) ? { ...score, wins: 0 } : score;
  return matches.map(([a, b]) => [settle(a), settle(b)]);
}

/** Each is first in about half of its pairs, which counts where the number of games is odd. */
export function pairsOf<T>(all: readonly T[]): [T, T][] {
  return all.flatMap((later, index) =>
    all
      .slice(0, index)
      .map((earlier, other): [T, T] => ((index + other) % 2 ? [earlier, later] : [later, earlier])),
  );
}

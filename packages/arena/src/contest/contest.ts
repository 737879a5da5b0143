import pLimit from 'p-limit';
import type { Entrant, Hosting, Respondent } from '../entrants/entrant.ts';
import { forWholeGames, startEntrant } from '../entrants/start.ts';
import { type ContestConditions, type Match, playMatch, type Score } from './match.ts';

export interface ContestOptions extends Hosting {
  /** How many matches are played at once. */
  readonly jobs: number;
  /** Is called after each game. `soFar` gives the matches that have begun, as they stand then. */
  readonly onProgress?: (done: number, total: number, soFar: () => Match[]) => void;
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
  const begun = new Map<number, Match>();
  const soFar = (): Match[] => withoutIdleWins([...begun.values()]);
  const start = (entrant: Entrant): Respondent => startEntrant(entrant, options);
  const matches = await limit.map(pairs, ([a, b], index) =>
    playMatch(conditions, [start(a), start(b)], (match) => {
      begun.set(index, match);
      options.onProgress?.(++done, pairs.length * conditions.games, soFar);
    }),
  );
  return withoutIdleWins(matches);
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
  // A copy, since a match under way goes on writing to its scores.
  const settle = (score: Score): Score => ({
    ...score,
    wins: failed.has(score.name) && !fired.has(score.name) ? 0 : score.wins,
    shots: [...score.shots],
    faults: [...score.faults],
  });
  return matches.map(([a, b]) => [settle(a), settle(b)]);
}

/**
 * Every pair, in rounds in which nobody plays twice, so that a contest that is cut short has been
 * fair to all. Each is first in about half of its pairs, which counts where the games are odd.
 */
export function pairsOf<T>(all: readonly T[]): [T, T][] {
  const meetings = all.flatMap((later, index) =>
    all.slice(0, index).map((earlier, other): { round: number; pair: [T, T] } => ({
      round: (index + other) % all.length,
      pair: (index + other) % 2 ? [earlier, later] : [later, earlier],
    })),
  );
  return meetings.sort((a, b) => a.round - b.round).map(({ pair }) => pair);
}

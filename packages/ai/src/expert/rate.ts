import { maxOf } from '../inference/sums.ts';
import { type Course, coursesOf } from './course.ts';
import type { Explanation } from './estimate.ts';
import { rateFinish } from './finish.ts';
import { rateHunt } from './hunt.ts';
import { addLures } from './lure.ts';
import type { Style, Taste } from './style.ts';
import type { Survey } from './survey.ts';

export const CERTAIN = 1 - 1e-9;

export type Task = 'hunt' | 'finish';

/** What a rating was made from. */
export interface Grounds {
  readonly task: Task;
  /** The best chance of hitting a wounded ship. */
  readonly lead: number;
  /** What a shot at each cell is worth in the search for untouched ships. */
  readonly hunt: Float64Array;
  readonly courses: readonly Course[];
}

export interface Rating {
  /** By cell. Only their order means anything. */
  readonly ratings: Float64Array;
  /** Missing where the ratings are just the chances of hitting a wounded ship. */
  readonly grounds?: Grounds;
}

/** Rates each cell as the next shot. */
export function rateCells(
  survey: Survey,
  explanations: readonly Explanation[],
  style: Style,
): Rating {
  const { cells, wounded, hidden } = survey;
  const lead = maxOf(wounded, cells);
  const task = lead > Math.max(0, style.finishing.threshold) ? 'finish' : 'hunt';
  const isBlind = task === 'finish' ? explanations.length === 0 : hidden === 0;
  // A certain hit costs nothing, and may tell something.
  if (lead > CERTAIN || isBlind) return { ratings: wounded };

  const courses = coursesOf(survey, style);
  const lateness = 1 / Math.max(1, hidden);
  const taste = task === 'finish' ? style.aside : blend(style.early, style.late, lateness);
  const hunt = rateHunt(survey, courses, taste);
  const ratings =
    task === 'finish' ? rateFinish(survey, explanations, hunt, style.finishing) : hunt.slice();
  if (task === 'hunt' && lead > 0) addLures(ratings, survey, explanations, style.lures);
  return { ratings, grounds: { task, lead, hunt, courses } };
}

function blend(from: Taste, to: Taste, share: number): Taste {
  const blended = { ...from };
  for (const feature of Object.keys(from) as (keyof Taste)[]) {
    blended[feature] += share * (to[feature] - from[feature]);
  }
  return blended;
}

/** The best-rated of `cells`, and the first of equals. */
export function bestRated(cells: readonly number[], ratings: Float64Array): number {
  return cells.reduce((best, cell) =>
    (ratings[cell] as number) > (ratings[best] as number) ? cell : best,
  );
}

/** The `count` best-rated of `cells`, best first. */
export function topRated(cells: readonly number[], ratings: Float64Array, count: number): number[] {
  const top: number[] = [];
  for (const cell of cells) {
    let rank = top.length;
    while (rank > 0 && (ratings[top[rank - 1] as number] as number) < (ratings[cell] as number))
      rank--;
    if (rank < count) top.splice(rank, 0, cell);
    if (top.length > count) top.pop();
  }
  return top;
}

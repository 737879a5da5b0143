import { maxOf } from '../inference/sums.ts';
import type { Explanation } from './estimate.ts';
import { rateFinish } from './finish.ts';
import { rateHunt } from './hunt.ts';
import { addLures } from './lure.ts';
import type { Style, Taste } from './style.ts';
import type { Survey } from './survey.ts';

export const CERTAIN = 1 - 1e-9;

/** Rates each cell as the next shot. Only the order of the ratings means anything. */
export function rateCells(
  survey: Survey,
  explanations: readonly Explanation[],
  style: Style,
): Float64Array {
  const { cells, wounded, hidden } = survey;
  const lead = maxOf(wounded, cells);
  // A certain hit costs nothing, and may tell something.
  if (lead > CERTAIN) return wounded;
  if (lead > Math.max(0, style.finishing.threshold)) {
    if (explanations.length === 0) return wounded;
    return rateFinish(survey, explanations, rateHunt(survey, style, style.aside), style.finishing);
  }
  if (hidden === 0) return wounded;

  const lateness = 1 / Math.max(1, hidden);
  const ratings = rateHunt(survey, style, blend(style.early, style.late, lateness));
  if (lead > 0) addLures(ratings, survey, explanations, style.lures);
  return ratings;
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

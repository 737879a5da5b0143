import { spread } from '../inference/position.ts';
import { add, maxOf } from '../inference/sums.ts';
import type { Explanation } from './estimate.ts';
import { rateFinish } from './finish.ts';
import { rateHunt } from './hunt.ts';
import type { Style, Taste } from './style.ts';
import type { Survey } from './survey.ts';

const CERTAIN = 1 - 1e-9;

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
  if (lead > style.finishing.threshold) {
    if (explanations.length === 0) return wounded;
    return rateFinish(survey, explanations, rateHunt(survey, style, style.aside), style.finishing);
  }
  if (hidden === 0) return wounded;

  const lateness = 1 / Math.max(1, hidden);
  const ratings = rateHunt(survey, style, blend(style.early, style.late, lateness));
  if (lead > 0) addLures(ratings, survey, style, lateness);
  return ratings;
}

function blend(from: Taste, to: Taste, share: number): Taste {
  const blended = { ...from };
  for (const feature of Object.keys(from) as (keyof Taste)[]) {
    blended[feature] += share * (to[feature] - from[feature]);
  }
  return blended;
}

/** Lets the hunt stop by at ships that are probably sunk, but may not be. */
function addLures(
  ratings: Float64Array,
  survey: Survey,
  { finishing }: Style,
  lateness: number,
): void {
  const { position, chances, cells, quarries, wounded, woundedBerths } = survey;
  const { atlas } = position;
  const density = new Float64Array(ratings.length);
  for (const quarry of quarries) {
    for (const cell of cells) add(density, cell, quarry.density[cell] as number);
  }
  const peak = maxOf(density, cells);
  const smallest = woundedBerths.filter((berth) => atlas.kindAt(berth) === atlas.kinds.at(-1));
  const small = spread(position, smallest, chances);
  const lure = finishing.lure + finishing.lateLure * lateness;
  for (const cell of cells) {
    add(
      ratings,
      cell,
      (lure * (wounded[cell] as number) + finishing.smallLure * (small[cell] as number)) / peak,
    );
  }
}

/** The best-rated of `cells`, and the first of equals. */
export function bestRated(cells: readonly number[], ratings: Float64Array): number {
  return cells.reduce((best, cell) =>
    (ratings[cell] as number) > (ratings[best] as number) ? cell : best,
  );
}

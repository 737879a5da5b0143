import type { Chart } from '@battleship/engine';
import { positionOf } from '../inference/position.ts';
import { candidateCells, pickCells } from '../pick.ts';
import { beliefOf } from './belief.ts';
import type { Prior } from './habits.ts';
import { posteriorOf } from './posterior.ts';
import { rateShot } from './rate.ts';
import { rateSalvoShot } from './salvo.ts';
import { search } from './search.ts';
import { weightsFor } from './weights.ts';

/**
 * The strongest shots that we know, by the chart and the seed alone. A berth is a place for one
 * ship, and a layout is a berth for each.
 *
 * 1. Chances. Each berth gets its chance as if all layouts were equally likely (`estimate.ts`).
 * 2. Habits. The prior is really a mixture (`habits.ts`), which reweights those (`posterior.ts`).
 *    They are then sorted into ships to find and ships to finish (`belief.ts`).
 * 3. Hunt or finish. The likeliest cell is not the best shot, so a tuned policy rates the cells
 *    (`rate.ts`): to find untouched ships (`hunt.ts`), to sink wounded ones (`finish.ts`), or to
 *    try again at ships whose sinking would not have been announced (`revisit.ts`).
 * 4. Search. Once the layouts are few enough to list, the best-rated cells are played out against
 *    all of them (`search.ts`).
 *
 * A salvo takes the place of 3 and 4: each cell is rated by what it adds to the others (`salvo.ts`).
 */
export function expertShots(chart: Chart, seed: number, count: number, prior: Prior): number[] {
  const position = positionOf(chart);
  const cells = candidateCells(chart, seed);
  const posterior = posteriorOf(chart, position, prior);
  const belief = beliefOf(position, posterior.chances, cells);
  const weights = weightsFor(chart.rules);
  if (count > 1) {
    return pickCells(position, cells, count, (picked) => rateSalvoShot(belief, picked, weights));
  }
  const ratings = rateShot(belief, posterior.explanations, weights);
  const favourite = pickCells(position, cells, 1, () => ratings)[0] as number;
  return [search({ posterior, belief, weights, ratings, favourite })];
}

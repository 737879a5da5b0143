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
 * 1. Believe. The prior over layouts is a mixture of habits (`habits.ts`). The chart turns it into
 *    a chance for each berth (`posterior.ts`).
 * 2. Rate. The likeliest cell is not the best shot, so cells are rated by a tuned policy
 *    (`rate.ts`). It hunts untouched ships (`hunt.ts`) or finishes wounded ones (`finish.ts`).
 *    A salvo is built greedily, each cell rated by what it adds to the others (`salvo.ts`).
 * 3. Search. Once the layouts are few enough to list, the best-rated cells are played out against
 *    all of them (`search.ts`).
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

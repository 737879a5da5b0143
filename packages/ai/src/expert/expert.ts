import type { Chart } from '@battleship/engine';
import { positionOf } from '../inference/position.ts';
import { candidateCells, pickCells } from '../pick.ts';
import { beliefOf } from './belief.ts';
import type { Mixture } from './mixture.ts';
import { posteriorOf } from './posterior.ts';
import { rateShot } from './rate.ts';
import { rateSalvoShot } from './salvo.ts';
import { weightsFor } from './weights.ts';

/**
 * The strongest shots that we know. A berth is a place for one ship, and a layout is a berth for each.
 *
 * 1. Chances. Each berth gets its chance as if all layouts were equally likely (`approximation.ts`).
 * 2. Habits. The prior is really a `mixture` of habits, which reweights those (`posterior.ts`).
 *    They are then sorted into ships to find and ships to finish (`belief.ts`).
 * 3. Hunt or finish. The likeliest cell is not the best shot, so a tuned policy rates the cells
 *    (`rate.ts`): to find untouched ships (`hunt.ts`), to sink wounded ones (`finish.ts`), or to
 *    try again at ships whose sinking would not have been announced (`revisit.ts`).
 *
 * A salvo takes the place of 3: each cell is rated by what it adds to the others (`salvo.ts`).
 */
export function expertShots(chart: Chart, seed: number, count: number, mixture: Mixture): number[] {
  const position = positionOf(chart);
  const cells = candidateCells(chart, seed);
  const { chances, explanations } = posteriorOf(chart, position, mixture);
  const belief = beliefOf(position, chances, cells);
  const weights = weightsFor(chart.rules);
  return pickCells(position, cells, count, (picked) =>
    count > 1 ? rateSalvoShot(belief, picked, weights) : rateShot(belief, explanations, weights),
  );
}

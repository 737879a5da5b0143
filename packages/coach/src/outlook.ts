import { type Inference, infer, STRATEGIES } from '@battleship/ai';
import { type Chart, type Coordinate, coordinateOf, indexOf } from '@battleship/engine';

/** What was on offer to a shooter, going by the chart alone. */
export interface Outlook extends Inference {
  /** The likeliest cell not yet fired at. Of equals, `expert`'s choice or else the first. */
  readonly best: Coordinate;
  /** Where `expert` would fire. It may pass over the likeliest cell for the sake of later shots. */
  readonly expert: Coordinate;
}

/** Sums of one set of chances in different orders differ by less than this. */
export const ROUNDING = 1e-9;

export function outlookOf(chart: Chart, seed: number, budget: number): Outlook {
  const inference = infer(chart, { seed, budget });
  const expert = STRATEGIES.expert.shoot(chart, seed);
  let best = indexOf(chart.rules, expert);
  for (const [cell, chance] of inference.probabilities.entries()) {
    const isLikelier = chance > (inference.probabilities[best] as number) + ROUNDING;
    if (isLikelier && chart.marks[cell] === 'unknown') best = cell;
  }
  return { ...inference, best: coordinateOf(chart.rules, best), expert };
}

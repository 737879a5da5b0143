import { maxOf } from '../inference/vectors.ts';
import type { Belief } from './belief.ts';
import type { Explanation } from './estimate.ts';
import { rateFinish } from './finish.ts';
import { rateHunt } from './hunt.ts';
import { huntPlansOf } from './hunt-plan.ts';
import { addRevisits } from './revisit.ts';
import { huntWeightsFor, type Weights } from './weights.ts';

export const CERTAIN = 1 - 1e-9;

/** Rates each cell as the next shot. Only the order of the ratings means anything. */
export function rateShot(
  belief: Belief,
  explanations: readonly Explanation[],
  weights: Weights,
): Float64Array {
  const { cells, wounded, hiddenShips } = belief;
  const lead = maxOf(wounded, cells);
  // A certain hit costs nothing, and may tell something.
  if (lead > CERTAIN) return wounded;

  if (lead > Math.max(0, weights.finish.threshold)) {
    if (explanations.length === 0) return wounded;
    const hunt = rateHunt(belief, huntPlansOf(belief, weights), weights.whileFinishing);
    return rateFinish(belief, explanations, hunt, weights.finish);
  }
  if (hiddenShips === 0) return wounded;
  const hunt = rateHunt(belief, huntPlansOf(belief, weights), huntWeightsFor(weights, hiddenShips));
  if (lead > 0) addRevisits(hunt, belief, explanations, weights.revisit);
  return hunt;
}

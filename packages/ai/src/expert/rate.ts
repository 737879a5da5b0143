import { maxOf } from '../inference/vectors.ts';
import type { Explanation } from './approximation.ts';
import type { Belief } from './belief.ts';
import { rateFinish } from './finish.ts';
import { rateHunt } from './hunt.ts';
import { addRevisits } from './revisit.ts';
import type { Weights } from './weights.ts';

const CERTAIN = 1 - 1e-9;

/** Rates each cell as the next shot. Only the order of the ratings means anything. */
export function rateShot(
  belief: Belief,
  explanations: readonly Explanation[],
  weights: Weights,
): Float64Array {
  const { cells, wounded, untouchedShips } = belief;
  const { unannounced } = weights;
  const bestChance = maxOf(wounded, cells);
  // A certain hit costs nothing, and may tell something.
  if (bestChance > CERTAIN) return wounded;

  if (bestChance > Math.max(0, unannounced?.threshold ?? 0)) {
    // On a board too crowded to explain, there are no shapes to play out.
    if (explanations.length === 0) return wounded;
    const hunt = rateHunt(belief, weights, weights.whileFinishing);
    return rateFinish(belief, explanations, hunt, weights);
  }
  // With nothing left to find, even an unlikely hit is the best shot.
  if (untouchedShips === 0) return wounded;
  const hunt = rateHunt(belief, weights);
  if (unannounced && bestChance > 0) addRevisits(hunt, belief, explanations, unannounced);
  return hunt;
}

import { add, addToEach, maxOf, sumOf } from '../inference/vectors.ts';
import type { Belief, UntouchedSquadron } from './belief.ts';
import { isOnEdge } from './edge.ts';
import { huntPlansOf, planBonusOf } from './hunt-plan.ts';
import { type HuntWeights, huntWeightsFor, type Weights } from './weights.ts';

/** About the mean of `cleared`, `overlap` and `crossing`, so that their weights leave the others' scale alone. */
const USUAL = 0.7;

/** About the cells that a find clears, which brings `cleared` to that mean. */
const USUAL_CLEARING = 7;

/** No weights may take a ship out of the hunt. */
const LEAST_IMPORTANCE = 0.1;

/** What a shot at each cell is worth in the search for untouched ships. About 1 at best. */
export function rateHunt(
  belief: Belief,
  policy: Weights,
  weights: HuntWeights = huntWeightsFor(policy, belief.untouchedShips),
): Float64Array {
  const { cells, position } = belief;
  const importance = importanceOf(belief, weights);
  const density = new Float64Array(position.marks.length);
  for (const target of belief.untouched) {
    const weight = importance(target);
    for (const cell of cells) add(density, cell, weight * (target.density[cell] as number));
  }
  const peak = maxOf(density, cells);
  if (peak === 0) return density;

  const { bonus, margin, across } = surroundingsOf(belief, weights, importance, density, peak);
  const planned = planBonusOf(belief, huntPlansOf(belief, policy), weights);
  const ratings = new Float64Array(density.length);
  for (const cell of cells) {
    const worth = density[cell] as number;
    // Where berths cross, a hit leaves the ship's heading to be guessed.
    const crossing = 2 * Math.min(across[cell] as number, worth - (across[cell] as number));
    const factor =
      1 +
      (planned[cell] as number) +
      (weights.margin * (margin[cell] as number)) / peak +
      (isOnEdge(position.index.rules, cell) ? weights.edge : 0);
    ratings[cell] =
      (worth * factor + (bonus[cell] as number) + weights.crossing * (crossing - USUAL * worth)) /
      peak;
  }
  return ratings;
}

/** The hunt lasts until the last ship is found, and that is mostly the smallest. */
function importanceOf(
  { untouched }: Belief,
  weights: HuntWeights,
): (target: UntouchedSquadron) => number {
  // The chance of being found last falls steeply with a ship's size.
  const difficulty = ({ area }: UntouchedSquadron): number => 1 / (area * area * area);
  const total = untouched.reduce((sum, target) => sum + target.ships * difficulty(target), 0);
  return (target) =>
    Math.max(
      LEAST_IMPORTANCE,
      1 + weights.foundLast * Math.min(1, difficulty(target) / total) + weights.small / target.area,
    );
}

/**
 * `bonus` rates a cell's berths by their `overlap`, the other good shots that would meet them, and
 * by the density `cleared` by a find there. `margin` is the chance that a find clears the cell,
 * and `across` that of a ship on it that lies along its row.
 */
function surroundingsOf(
  { position: { index }, untouched, chances }: Belief,
  weights: HuntWeights,
  importance: (target: UntouchedSquadron) => number,
  density: Float64Array,
  peak: number,
): Record<'bonus' | 'margin' | 'across', Float64Array> {
  const bonus = new Float64Array(density.length);
  const margin = new Float64Array(density.length);
  const across = new Float64Array(density.length);
  for (const target of untouched) {
    const weight = importance(target);
    for (const berth of target.berths) {
      const chance = chances[berth] as number;
      const hull = sumOf(density, index.cellsAt(berth)) / peak;
      const cleared = hull + sumOf(density, index.marginAt(berth)) / peak;
      const merit =
        weights.overlap * (hull / target.area - USUAL) +
        weights.cleared * (cleared / USUAL_CLEARING - USUAL);
      addToEach(bonus, index.cellsAt(berth), weight * chance * merit);
      addToEach(margin, index.marginAt(berth), weight * chance);
      if (index.shipAt(berth).rows === 1) addToEach(across, index.cellsAt(berth), weight * chance);
    }
  }
  return { bonus, margin, across };
}

import type { Dimensions } from '@battleship/engine';
import { add, addToEach, maxOf, sumOf } from '../inference/vectors.ts';
import type { Belief, HiddenSquadron } from './belief.ts';
import { type HuntPlan, planBonusOf } from './hunt-plan.ts';
import type { HuntWeights } from './weights.ts';

/** About the mean of `room`, `overlap` and `crossing`, so that their weights leave the others' scale alone. */
const USUAL = 0.7;

/** What a shot at each cell is worth in the search for untouched ships. About 1 at best. */
export function rateHunt(
  belief: Belief,
  plans: readonly HuntPlan[],
  weights: HuntWeights,
): Float64Array {
  const { cells, position } = belief;
  const importance = importanceOf(belief, weights);
  const density = new Float64Array(position.marks.length);
  for (const target of belief.hidden) {
    const weight = importance(target);
    for (const cell of cells) add(density, cell, weight * (target.density[cell] as number));
  }
  const peak = maxOf(density, cells);
  if (peak === 0) return density;

  const { bonus, margin, across } = surroundingsOf(belief, weights, importance, density, peak);
  const planned = planBonusOf(belief, plans, weights);
  for (const cell of cells) {
    const worth = density[cell] as number;
    // Where berths cross, a hit leaves the ship's heading to be guessed.
    const crossing = 2 * Math.min(across[cell] as number, worth - (across[cell] as number));
    const factor =
      1 +
      (planned[cell] as number) +
      (weights.margin * (margin[cell] as number)) / peak +
      (isOnEdge(position.index.rules, cell) ? weights.edge : 0);
    density[cell] =
      (worth * factor + (bonus[cell] as number) + weights.crossing * (crossing - USUAL * worth)) /
      peak;
  }
  return density;
}

function isOnEdge({ rows, columns }: Dimensions, cell: number): boolean {
  const column = cell % columns;
  return cell < columns || cell >= (rows - 1) * columns || column === 0 || column === columns - 1;
}

/** The hunt lasts until the last ship is found, and that is mostly the smallest. */
function importanceOf(
  { hidden }: Belief,
  weights: HuntWeights,
): (target: HiddenSquadron) => number {
  const difficulty = ({ area }: HiddenSquadron): number => 1 / (area * area * area);
  const total = hidden.reduce((sum, target) => sum + target.ships * difficulty(target), 0);
  return (target) =>
    Math.max(
      0.1,
      1 + weights.foundLast * Math.min(1, difficulty(target) / total) + weights.small / target.area,
    );
}

/**
 * `bonus` rates a cell's berths by their `overlap`, the other good shots that would meet them, and
 * by the `room` that a find there would clear. `margin` is the chance that a find clears the cell,
 * and `across` that of a ship on it that lies along its row.
 */
function surroundingsOf(
  { position: { index }, hidden, chances }: Belief,
  weights: HuntWeights,
  importance: (target: HiddenSquadron) => number,
  density: Float64Array,
  peak: number,
): Record<'bonus' | 'margin' | 'across', Float64Array> {
  const bonus = new Float64Array(density.length);
  const margin = new Float64Array(density.length);
  const across = new Float64Array(density.length);
  for (const target of hidden) {
    const weight = importance(target);
    for (const berth of target.berths) {
      const chance = chances[berth] as number;
      const hull = sumOf(density, index.cellsAt(berth)) / peak;
      const cleared = hull + sumOf(density, index.marginAt(berth)) / peak;
      const merit =
        weights.overlap * (hull / target.area - USUAL) + weights.room * (cleared / 7 - USUAL);
      addToEach(bonus, index.cellsAt(berth), weight * chance * merit);
      addToEach(margin, index.marginAt(berth), weight * chance);
      if (index.shipAt(berth).rows === 1) addToEach(across, index.cellsAt(berth), weight * chance);
    }
  }
  return { bonus, margin, across };
}

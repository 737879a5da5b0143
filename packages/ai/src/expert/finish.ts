import { maxOf } from '../inference/vectors.ts';
import type { Explanation } from './approximation.ts';
import type { Belief } from './belief.ts';
import { FinishRollout, ROLLOUT_CELLS } from './finish-rollout.ts';
import type { Weights } from './weights.ts';

/** Only the likeliest cells are played out, down to this share of the best chance. */
const CANDIDATES = { most: 10, share: 0.3 };

/** Rarer cells and shapes are left out of a rollout. */
const RARE = { cell: 0.02, shape: 0.0002 };

/** The least that a miss costs, however much it helps the search for other ships. */
const LEAST_COST = 0.05;

/** Ranks the cells that are not played out below those that are. */
const PASSED_OVER = -1000;

/** Rates shots at wounded ships by the misses that they lead to. A miss that helps the hunt costs less. */
export function rateFinish(
  { position: { index }, cells, wounded, untouchedShips }: Belief,
  explanations: readonly Explanation[],
  hunt: Float64Array,
  { finish: weights, unannounced }: Weights,
): Float64Array {
  const chanceAt = (cell: number): number => wounded[cell] as number;
  const near = cells
    .filter((cell) => chanceAt(cell) > RARE.cell)
    .sort((a, b) => chanceAt(b) - chanceAt(a))
    .slice(0, ROLLOUT_CELLS);
  const bits = new Int32Array(wounded.length);
  for (const [bit, cell] of near.entries()) bits[cell] = 1 << bit;

  const shapes = new Map<number, number>();
  for (const { berths, chance } of explanations) {
    let shape = 0;
    for (const berth of berths)
      for (const cell of index.cellsAt(berth)) shape |= bits[cell] as number;
    shapes.set(shape, (shapes.get(shape) ?? 0) + chance);
  }
  for (const [shape, chance] of shapes) if (chance < RARE.shape) shapes.delete(shape);

  const discount =
    (weights.discount + weights.lateDiscount / Math.max(1, untouchedShips)) *
    Math.min(1, untouchedShips);
  const peak = maxOf(hunt, cells) || 1;
  const missCosts = near.map((cell) =>
    Math.max(LEAST_COST, 1 - (discount * (hunt[cell] as number)) / peak),
  );
  const rollout = new FinishRollout(shapes, missCosts, unannounced);

  const ratings = wounded.map((chance) => PASSED_OVER + chance);
  const least = CANDIDATES.share * maxOf(wounded, near);
  for (const [bit, cell] of near.slice(0, CANDIDATES.most).entries()) {
    if (chanceAt(cell) >= least)
      ratings[cell] = weights.hitBonus * chanceAt(cell) - rollout.costOf(bit);
  }
  return ratings;
}

import { maxOf } from '../inference/sums.ts';
import type { Explanation } from './estimate.ts';
import { PLAYOUT_CELLS, Playout } from './playout.ts';
import type { Finishing } from './style.ts';
import type { Survey } from './survey.ts';

/** Only the likeliest cells are played out, down to this share of the best chance. */
const CANDIDATES = { most: 10, share: 0.3 };

/** Rarer cells and shapes are left out of a playout. */
const RARE = { cell: 0.02, shape: 0.0002 };

/** No miss is free, however much it helps the hunt. */
const LEAST_COST = 0.05;

/** Ranks the cells that are not played out below those that are. */
const PASSED_OVER = -1000;

/** Rates shots at wounded ships by the misses that they lead to. A miss that helps the hunt costs less. */
export function rateFinish(
  { position: { atlas }, cells, wounded, hidden }: Survey,
  explanations: readonly Explanation[],
  hunt: Float64Array,
  finishing: Finishing,
): Float64Array {
  const chanceAt = (cell: number): number => wounded[cell] as number;
  const near = cells
    .filter((cell) => chanceAt(cell) > RARE.cell)
    .sort((a, b) => chanceAt(b) - chanceAt(a))
    .slice(0, PLAYOUT_CELLS);
  const bits = new Int32Array(wounded.length);
  for (const [rank, cell] of near.entries()) bits[cell] = 1 << rank;

  const shapes = new Map<number, number>();
  for (const { berths, chance } of explanations) {
    let shape = 0;
    for (const berth of berths)
      for (const cell of atlas.cellsAt(berth)) shape |= bits[cell] as number;
    shapes.set(shape, (shapes.get(shape) ?? 0) + chance);
  }
  for (const [shape, chance] of shapes) if (chance < RARE.shape) shapes.delete(shape);

  const rebate =
    (finishing.rebate + finishing.lateRebate / Math.max(1, hidden)) * Math.min(1, hidden);
  const peak = maxOf(hunt, cells) || 1;
  const costs = near.map((cell) =>
    Math.max(LEAST_COST, 1 - (rebate * (hunt[cell] as number)) / peak),
  );
  const playout = new Playout(shapes, {
    costs,
    announce: atlas.rules.announce,
    giveUp: finishing.giveUp,
    regret: finishing.regret,
  });

  const ratings = wounded.map((chance) => PASSED_OVER + chance);
  const least = CANDIDATES.share * maxOf(wounded, near);
  for (const [rank, cell] of near.slice(0, CANDIDATES.most).entries()) {
    if (chanceAt(cell) >= least)
      ratings[cell] = finishing.greed * chanceAt(cell) - playout.costOf(rank);
  }
  return ratings;
}

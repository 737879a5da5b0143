import type { Kind } from '../inference/atlas.ts';
import { add, addToEach, maxOf } from '../inference/sums.ts';
import type { Explanation } from './estimate.ts';
import type { Lures } from './style.ts';
import { type Survey, withQuarries, woundedOfKind } from './survey.ts';

/** Keeps a cell that is all but certain from seeming to tell everything. */
const LEAST_VARIANCE = 0.01;

/** Lets the hunt stop by at ships that are probably sunk, but may not be. */
export function addLures(
  ratings: Float64Array,
  survey: Survey,
  explanations: readonly Explanation[],
  lures: Lures,
): void {
  const { position, cells, wounded, hidden } = survey;
  const { atlas } = position;
  const peak = maxOf(withQuarries(survey, new Float64Array(ratings.length)), cells);
  const smallest = atlas.kinds.at(-1) as Kind;
  const small = woundedOfKind(survey, smallest);
  const large = woundedOfKind(survey, atlas.kinds[0] as Kind);
  const telling = tellingOf(survey, explanations, smallest);
  for (const cell of cells) {
    const chance = wounded[cell] as number;
    const lure =
      chance * (lures.any + lures.late / Math.max(1, hidden) + lures.likely * chance) +
      lures.small * (small[cell] as number) +
      lures.large * (large[cell] as number) +
      lures.telling * (telling[cell] as number);
    add(ratings, cell, lure / peak);
  }
}

/** How much of the doubt over whether such a ship has been found a shot at each cell would lift. */
function tellingOf(
  { position: { atlas }, wounded }: Survey,
  explanations: readonly Explanation[],
  kind: Kind,
): Float64Array {
  const together = new Float64Array(wounded.length);
  let found = 0;
  for (const { berths, chance } of explanations) {
    if (!berths.some((berth) => atlas.kindAt(berth) === kind)) continue;
    found += chance;
    for (const berth of berths) addToEach(together, atlas.cellsAt(berth), chance);
  }
  return wounded.map((chance, cell) => {
    const covariance = (together[cell] as number) - found * chance;
    return (covariance * covariance) / Math.max(LEAST_VARIANCE, chance * (1 - chance));
  });
}

import type { Kind } from '../inference/atlas.ts';
import { spread } from '../inference/position.ts';
import { add, addToEach, maxOf } from '../inference/sums.ts';
import type { Explanation } from './estimate.ts';
import type { Lures } from './style.ts';
import { type Survey, withQuarries } from './survey.ts';

/** Keeps a cell that is all but certain from seeming to tell everything. */
const LEAST_VARIANCE = 0.01;

/** Lets the hunt stop by at ships that are probably sunk, but may not be. */
export function addLures(
  ratings: Float64Array,
  survey: Survey,
  explanations: readonly Explanation[],
  lures: Lures,
): void {
  const { position, chances, cells, wounded, woundedBerths, hidden } = survey;
  const { atlas } = position;
  const peak = maxOf(withQuarries(survey, new Float64Array(ratings.length)), cells);
  const [small, large] = [atlas.kinds.at(-1), atlas.kinds[0]].map((kind) => {
    const berths = woundedBerths.filter((berth) => atlas.kindAt(berth) === kind);
    return spread(position, berths, chances);
  }) as [Float64Array, Float64Array];
  const telling = tellingOf(survey, explanations, atlas.kinds.at(-1) as Kind);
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

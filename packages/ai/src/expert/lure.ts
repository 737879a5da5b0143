import type { Kind } from '../inference/atlas.ts';
import { add, maxOf } from '../inference/sums.ts';
import type { Explanation } from './estimate.ts';
import type { Lures } from './style.ts';
import { type Survey, withQuarries } from './survey.ts';
import { findingsOf, tellingOf, woundedOfKind } from './wounds.ts';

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
  const telling = tellingOf(survey, findingsOf(survey, explanations, smallest));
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

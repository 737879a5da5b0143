import type { IndexedSquadron } from '../inference/berth-index.ts';
import { sumByCell, woundedBerths } from '../inference/position.ts';
import { add, addToEach, maxOf } from '../inference/vectors.ts';
import type { Explanation } from './approximation.ts';
import type { Belief } from './belief.ts';
import type { UnannouncedWeights } from './weights.ts';

/** Keeps a cell that is all but certain from seeming to tell everything. */
const LEAST_VARIANCE = 0.01;

/** Where sinkings go unannounced, adds the worth of firing at ships that may be sunk already. */
export function addRevisits(
  ratings: Float64Array,
  belief: Belief,
  explanations: readonly Explanation[],
  weights: UnannouncedWeights,
): void {
  const { position, chances, cells, wounded, untouched, untouchedShips } = belief;
  const { index } = position;
  const peak = maxOf(
    sumByCell(
      position,
      untouched.flatMap(({ berths }) => berths),
      chances,
    ),
    cells,
  );
  const berths = woundedBerths(position);
  const woundedIn = (squadron: IndexedSquadron): Float64Array =>
    sumByCell(
      position,
      berths.filter((berth) => index.squadronAt(berth) === squadron),
      chances,
    );
  const smallest = index.squadrons.at(-1) as IndexedSquadron;
  const small = woundedIn(smallest);
  const large = woundedIn(index.squadrons[0] as IndexedSquadron);
  const information = informationOf(belief, explanations, smallest);
  for (const cell of cells) {
    const chance = wounded[cell] as number;
    const bonus =
      chance *
        (weights.any + weights.lateBonus / Math.max(1, untouchedShips) + weights.likely * chance) +
      weights.small * (small[cell] as number) +
      weights.large * (large[cell] as number) +
      weights.information * (information[cell] as number);
    add(ratings, cell, bonus / peak);
  }
}

/** For each cell: how much a shot there would tell of whether such a ship has been found already. */
function informationOf(
  { position: { index }, wounded }: Belief,
  explanations: readonly Explanation[],
  squadron: IndexedSquadron,
): Float64Array {
  const together = new Float64Array(wounded.length);
  let found = 0;
  for (const { berths, chance } of explanations) {
    if (!berths.some((berth) => index.squadronAt(berth) === squadron)) continue;
    found += chance;
    for (const berth of berths) addToEach(together, index.cellsAt(berth), chance);
  }
  return wounded.map((chance, cell) => {
    const covariance = (together[cell] as number) - found * chance;
    return (covariance * covariance) / Math.max(LEAST_VARIANCE, chance * (1 - chance));
  });
}

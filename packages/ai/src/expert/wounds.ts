import type { Kind } from '../inference/atlas.ts';
import { spread } from '../inference/position.ts';
import { addToEach } from '../inference/sums.ts';
import type { Explanation } from './estimate.ts';
import type { Survey } from './survey.ts';

/** Keeps a cell that is all but certain from seeming to tell everything. */
const LEAST_VARIANCE = 0.01;

/** Each cell's chance of holding a ship of this kind that has been hit. */
export function woundedOfKind(
  { position, chances, woundedBerths }: Survey,
  kind: Kind,
): Float64Array {
  const berths = woundedBerths.filter((berth) => position.atlas.kindAt(berth) === kind);
  return spread(position, berths, chances);
}

/** For each cell, the covariance of its holding a wounded ship with how many of this kind have been hit. */
export function findingsOf(
  { position: { atlas }, wounded }: Survey,
  explanations: readonly Explanation[],
  kind: Kind,
): Float64Array {
  const together = new Float64Array(wounded.length);
  let found = 0;
  for (const { berths, chance } of explanations) {
    let ships = 0;
    for (const berth of berths) if (atlas.kindAt(berth) === kind) ships += chance;
    if (ships === 0) continue;
    found += ships;
    for (const berth of berths) addToEach(together, atlas.cellsAt(berth), ships);
  }
  return wounded.map((chance, cell) => (together[cell] as number) - found * chance);
}

/** How much of the doubt behind these `findings` a shot at each cell would lift. */
export function tellingOf({ wounded }: Survey, findings: Float64Array): Float64Array {
  return wounded.map((chance, cell) => {
    const covariance = findings[cell] as number;
    return (covariance * covariance) / Math.max(LEAST_VARIANCE, chance * (1 - chance));
  });
}

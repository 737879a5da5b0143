import { compareSizes, isSameSize, type Ship, type ShipSize, sizeOf } from './ship.ts';

/** One entry per ship, largest first. */
export type Fleet = readonly ShipSize[];

/** All of a fleet's ships of one size. */
export interface Squadron {
  readonly size: ShipSize;
  readonly count: number;
}

export function fleetOf(sizes: readonly ShipSize[]): Fleet {
  return sizes.toSorted((a, b) => compareSizes(b, a));
}

export function fleetOfShips(ships: readonly Ship[]): Fleet {
  return fleetOf(ships.map(sizeOf));
}

/** The fleet by size, largest first. */
export function squadronsOf(fleet: Fleet): Squadron[] {
  const squadrons: { size: ShipSize; count: number }[] = [];
  for (const size of fleetOf(fleet)) {
    const last = squadrons.at(-1);
    if (last && isSameSize(last.size, size)) last.count++;
    else squadrons.push({ size, count: 1 });
  }
  return squadrons;
}

/** What is left of a fleet once these ships are accounted for. */
export function fleetWithout(fleet: Fleet, ships: readonly Ship[]): Fleet {
  const left = [...fleet];
  for (const size of ships.map(sizeOf)) {
    const index = left.findIndex((candidate) => isSameSize(candidate, size));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export function isWholeFleet(fleet: Fleet, ships: readonly Ship[]): boolean {
  return ships.length === fleet.length && fleetWithout(fleet, ships).length === 0;
}

import { canCoexist } from '../placement.ts';
import { areaOf, directionsOf, layShip, type Ship, type ShipSize, sizeOf } from '../ship.ts';
import { IMMOVABLE, type Packing, visitPlaces, type WeightedShip } from './packing.ts';

/** How many moves double a ship's weight. */
const MOVES_TO_DOUBLE = 8;

/**
 * Local search: each ship left over takes the place where it pushes the least aside. A ship gains
 * weight with each move, so that no two keep trading one place.
 */
export function localSearch(
  packing: Packing,
  ships: readonly Ship[],
  leftOver: readonly ShipSize[],
  moves: number,
): Ship[] | undefined {
  let laid = ships.map(
    (ship): WeightedShip => ({ ship, weight: MOVES_TO_DOUBLE * areaOf(sizeOf(ship)) }),
  );
  const waiting = leftOver.map((size) => ({ size, weight: MOVES_TO_DOUBLE * areaOf(size) }));
  for (let move = 0; move < moves && packing.budget.left > 0; move++) {
    const next = waiting.shift();
    if (!next) break;
    const ship = cheapestPlace(packing, laid, next.size);
    if (!ship) return undefined;
    laid = laid.filter((other) => {
      const stays = canCoexist(packing.rules.contact, ship, other.ship);
      if (!stays) waiting.push({ size: sizeOf(other.ship), weight: other.weight });
      return stays;
    });
    laid.push({ ship, weight: next.weight + areaOf(next.size) });
  }
  return waiting.length === 0 ? laid.map(({ ship }) => ship) : undefined;
}

/** Lifts each ship in turn and lays it in a random free place, to break up any pattern. */
export function randomWalk(packing: Packing, ships: readonly Ship[], rounds: number): Ship[] {
  const laid = packing.random.shuffled(ships).map((ship): WeightedShip => ({ ship, weight: 1 }));
  for (let move = 0; move < rounds * ships.length; move++) {
    const { ship } = laid.shift() as WeightedShip;
    laid.push({ ship: cheapestPlace(packing, laid, sizeOf(ship)) ?? ship, weight: 1 });
  }
  return laid.map(({ ship }) => ship);
}

/** Any one of the cheapest places, each as likely as the others. */
function cheapestPlace(
  packing: Packing,
  laid: readonly WeightedShip[],
  size: ShipSize,
): Ship | undefined {
  let cheapest: Ship | undefined;
  let lowest = IMMOVABLE - 1;
  let ties = 0;
  for (const direction of directionsOf(size)) {
    visitPlaces(packing, laid, size, direction, (row, column, cost) => {
      if (cost > lowest) return;
      ties = cost < lowest ? 1 : ties + 1;
      lowest = cost;
      if (packing.random.below(ties) === 0) cheapest = layShip(size, { row, column }, direction);
    });
  }
  return cheapest;
}

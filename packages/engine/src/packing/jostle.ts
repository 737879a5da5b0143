import { canCoexist } from '../placement.ts';
import { areaOf, directionsOf, layShip, type Ship, type ShipSize, sizeOf } from '../ship.ts';
import { type Dock, IMMOVABLE, type Moored, survey } from './dock.ts';

/** How many moves double a ship's weight. */
const PATIENCE = 8;

/**
 * Local search: each ship ashore takes the place where it pushes the least aside. A ship gains
 * weight with each move, so that no two keep trading one place.
 */
export function jostle(
  dock: Dock,
  afloat: readonly Ship[],
  ashore: readonly ShipSize[],
  moves: number,
): Ship[] | undefined {
  let moored = afloat.map((ship): Moored => ({ ship, weight: PATIENCE * areaOf(sizeOf(ship)) }));
  const waiting = ashore.map((size) => ({ size, weight: PATIENCE * areaOf(size) }));
  for (let move = 0; move < moves && dock.budget.left > 0; move++) {
    const next = waiting.shift();
    if (!next) break;
    const ship = cheapestPlace(dock, moored, next.size);
    if (!ship) return undefined;
    moored = moored.filter((other) => {
      const stays = canCoexist(dock.rules.contact, ship, other.ship);
      if (!stays) waiting.push({ size: sizeOf(other.ship), weight: other.weight });
      return stays;
    });
    moored.push({ ship, weight: next.weight + areaOf(next.size) });
  }
  return waiting.length === 0 ? moored.map(({ ship }) => ship) : undefined;
}

/** Lifts each ship in turn and lays it in a random free place, to break up any pattern. */
export function mingle(dock: Dock, ships: readonly Ship[], rounds: number): Ship[] {
  const moored = dock.random.shuffled(ships).map((ship): Moored => ({ ship, weight: 1 }));
  for (let move = 0; move < rounds * ships.length; move++) {
    const { ship } = moored.shift() as Moored;
    moored.push({ ship: cheapestPlace(dock, moored, sizeOf(ship)) ?? ship, weight: 1 });
  }
  return moored.map(({ ship }) => ship);
}

/** Any one of the cheapest places, each as likely as the others. */
function cheapestPlace(dock: Dock, moored: readonly Moored[], size: ShipSize): Ship | undefined {
  let cheapest: Ship | undefined;
  let lowest = IMMOVABLE - 1;
  let ties = 0;
  for (const direction of directionsOf(size)) {
    survey(dock, moored, size, direction, (row, column, cost) => {
      if (cost > lowest) return;
      ties = cost < lowest ? 1 : ties + 1;
      lowest = cost;
      if (dock.random.below(ties) === 0) cheapest = layShip(size, { row, column }, direction);
    });
  }
  return cheapest;
}

import { fleetWithout } from './fleet.ts';
import { type Coordinate, type Dimensions, isOnBoard } from './grid.ts';
import type { Refusal } from './refusal.ts';
import type { Contact, Rules } from './rules.ts';
import {
  directionsOf,
  isSameSize,
  layShip,
  proximityOf,
  type Ship,
  type ShipSize,
  sizeOf,
} from './ship.ts';

/** A board as a game begins. Unchecked: the machine holds it to the rules. */
export interface Layout extends Dimensions {
  readonly ships: readonly Ship[];
  /** Ship cells that were hit before the game began. */
  readonly damage?: readonly Coordinate[];
}

/** Whether the contact rule lets both ships lie where they do. */
export function canCoexist(contact: Contact, a: Ship, b: Ship): boolean {
  switch (proximityOf(a, b)) {
    case 'apart':
      return true;
    case 'corner':
      return contact !== 'none';
    case 'side':
      return contact === 'any';
    case 'overlap':
      return false;
  }
}

/** Why `ship` cannot join those already placed, if it cannot. */
export function checkPlacement(
  rules: Rules,
  placed: readonly Ship[],
  ship: Ship,
): Refusal | undefined {
  const size = sizeOf(ship);
  if (!fleetWithout(rules.fleet, placed).some((left) => isSameSize(left, size))) {
    return { code: 'ship-not-available', size };
  }
  const stern = { row: ship.row + ship.rows - 1, column: ship.column + ship.columns - 1 };
  if (!isOnBoard(rules, ship) || !isOnBoard(rules, stern)) return { code: 'ship-off-board' };
  if (placed.some((other) => proximityOf(ship, other) === 'overlap'))
    return { code: 'ship-overlaps' };
  if (placed.some((other) => !canCoexist(rules.contact, ship, other)))
    return { code: 'ship-touches' };
  return undefined;
}

/** Why these ships, a whole fleet or part of one, cannot lie together, if they cannot. */
export function checkLayout(rules: Rules, ships: readonly Ship[]): Refusal | undefined {
  for (const [index, ship] of ships.entries()) {
    const refusal = checkPlacement(rules, ships.slice(0, index), ship);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Why these ships are not a legal layout of the whole fleet, if they are not. */
export function checkWholeLayout(rules: Rules, ships: readonly Ship[]): Refusal | undefined {
  const count = rules.fleet.length - ships.length;
  return (
    checkLayout(rules, ships) ?? (count > 0 ? { code: 'ships-left-to-place', count } : undefined)
  );
}

/** Every way to lay one ship on an empty board. */
export function placementsOf(board: Dimensions, size: ShipSize): Ship[] {
  const placements: Ship[] = [];
  for (const direction of directionsOf(size)) {
    const { rows, columns } = layShip(size, { row: 0, column: 0 }, direction);
    for (let row = 0; row + rows <= board.rows; row++) {
      for (let column = 0; column + columns <= board.columns; column++) {
        placements.push({ row, column, rows, columns });
      }
    }
  }
  return placements;
}

import type { Fleet } from '../fleet.ts';
import { type Direction, layShip, type Ship, type ShipSize } from '../ship.ts';
import { type Dock, type Moored, survey } from './dock.ts';

/** Which places a ship prefers. */
export type Pattern = (ship: Ship) => boolean;

export const PATTERNS: readonly Pattern[] = [
  () => true,
  // A chessboard whose squares are ships: the densest there is when only corners may touch.
  ({ row, column, rows, columns }) =>
    row % rows === 0 && column % columns === 0 && (row / rows + column / columns) % 2 === 0,
];

/** Lays the ships in rows, in the pattern while it lasts. Those that find no room stay ashore. */
export function stow(
  dock: Dock,
  fleet: Fleet,
  pattern: Pattern,
  direction: Direction,
): { afloat: Ship[]; ashore: ShipSize[] } {
  const across = direction === 'horizontal' ? 'vertical' : 'horizontal';
  const moored: Moored[] = [];
  const ashore: ShipSize[] = [];
  for (const size of fleet) {
    const places = freePlaces(dock, moored, size, direction);
    const ship = places.find(pattern) ?? places[0] ?? freePlaces(dock, moored, size, across)[0];
    if (ship) moored.push({ ship, weight: 1 });
    else ashore.push(size);
  }
  return { afloat: moored.map(({ ship }) => ship), ashore };
}

function freePlaces(
  dock: Dock,
  moored: readonly Moored[],
  size: ShipSize,
  direction: Direction,
): Ship[] {
  const places: Ship[] = [];
  survey(dock, moored, size, direction, (row, column, cost) => {
    if (cost === 0) places.push(layShip(size, { row, column }, direction));
  });
  return places;
}

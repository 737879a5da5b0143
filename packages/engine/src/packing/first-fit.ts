import type { Fleet } from '../fleet.ts';
import { type Direction, layShip, type Ship, type ShipSize } from '../ship.ts';
import { type Packing, visitPlaces, type WeightedShip } from './packing.ts';

/** Which places a ship prefers. */
export type Pattern = (ship: Ship) => boolean;

export const PATTERNS: readonly Pattern[] = [
  () => true,
  // A chessboard whose squares are ships: the densest there is when only corners may touch.
  ({ row, column, rows, columns }) =>
    row % rows === 0 && column % columns === 0 && (row / rows + column / columns) % 2 === 0,
];

/** Lays the ships in rows, in the pattern while it lasts. Those that find no room are left over. */
export function firstFit(
  packing: Packing,
  fleet: Fleet,
  pattern: Pattern,
  direction: Direction,
): { ships: Ship[]; leftOver: ShipSize[] } {
  const across = direction === 'horizontal' ? 'vertical' : 'horizontal';
  const laid: WeightedShip[] = [];
  const leftOver: ShipSize[] = [];
  for (const size of fleet) {
    const places = freePlaces(packing, laid, size, direction);
    const ship = places.find(pattern) ?? places[0] ?? freePlaces(packing, laid, size, across)[0];
    if (ship) laid.push({ ship, weight: 1 });
    else leftOver.push(size);
  }
  return { ships: laid.map(({ ship }) => ship), leftOver };
}

function freePlaces(
  packing: Packing,
  laid: readonly WeightedShip[],
  size: ShipSize,
  direction: Direction,
): Ship[] {
  const places: Ship[] = [];
  visitPlaces(packing, laid, size, direction, (row, column, cost) => {
    if (cost === 0) places.push(layShip(size, { row, column }, direction));
  });
  return places;
}

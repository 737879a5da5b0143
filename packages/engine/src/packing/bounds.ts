import { fleetWithout, squadronsOf } from '../fleet.ts';
import { canCoexist, placementsOf } from '../placement.ts';
import type { Refusal } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import { areaOf, type Ship, type ShipSize, shipSize } from '../ship.ts';

/** Something that no two ships can share, so a fleet cannot need more of it than the board has. */
interface Resource {
  readonly needed: (ship: ShipSize) => number;
  readonly available: number;
}

/** Whether counting alone proves that the fleet cannot fit. */
export function isOverfull({ rows, columns, fleet, contact }: Rules): boolean {
  const board = shipSize(rows, columns);
  if (fleet.some(({ length, width }) => length > board.length || width > board.width)) return true;

  // Ships that may not touch are ships that may, each grown by a row and a column of water.
  const water = contact === 'none' ? 1 : 0;
  const grown = ({ length, width }: ShipSize): ShipSize => shipSize(length + water, width + water);
  const resources = tilingResources(grown(board));
  if (contact === 'corners') resources.push(...cornerResources(board));

  const ships = fleet.map(grown);
  return resources.some(
    ({ needed, available }) => ships.reduce((sum, ship) => sum + needed(ship), 0) > available,
  );
}

/** The refusal for a fleet that is known not to fit, with the plainest cause that holds. */
export function whyNoRoom(rules: Rules, placed: readonly Ship[]): Refusal {
  return { code: 'fleet-does-not-fit', cause: causeOfNoRoom(rules, placed) };
}

function causeOfNoRoom(rules: Rules, placed: readonly Ship[]): Refusal {
  const isFree = (ship: Ship): boolean =>
    placed.every((other) => canCoexist(rules.contact, ship, other));
  for (const { size } of squadronsOf(fleetWithout(rules.fleet, placed))) {
    const places = placementsOf(rules, size);
    if (places.length === 0) return { code: 'ship-too-large', size };
    if (!places.some(isFree)) return { code: 'no-room-for-ship', size };
  }
  const needed = rules.fleet.reduce((sum, size) => sum + areaOf(size), 0);
  const available = rules.rows * rules.columns;
  if (needed > available) return { code: 'too-many-cells', needed, available };
  if (placed.length > 0) return { code: 'no-room-for-rest' };
  return { code: rules.contact === 'any' ? 'no-room-together' : 'no-room-apart' };
}

/** For each period: whole squares of that side, and cells of the scarcest diagonal stripe. */
function tilingResources(board: ShipSize): Resource[] {
  return Array.from({ length: board.length }, (_, index) => index + 1).flatMap((period) => {
    const squares = ({ length, width }: ShipSize): number =>
      Math.floor(length / period) * Math.floor(width / period);
    const stripeCells = ({ length, width }: ShipSize): number => {
      const [spareLength, spareWidth] = [length % period, width % period];
      const evenlyStriped = length * width - spareLength * spareWidth;
      return evenlyStriped / period + Math.max(0, spareLength + spareWidth - period);
    };
    return [squares, stripeCells].map((needed) => ({ needed, available: needed(board) }));
  });
}

function cornerResources(board: ShipSize): Resource[] {
  const gridEdges = (size: ShipSize): number => 2 * areaOf(size) + size.length + size.width;
  const cellsWithNoCommonSide = (size: ShipSize): number => Math.ceil(areaOf(size) / 2);
  return [
    { needed: gridEdges, available: gridEdges(board) },
    { needed: cellsWithNoCommonSide, available: cellsWithNoCommonSide(board) },
    // Three cells of a 2×2 block make a bend, so thin ships take two at most.
    {
      needed: (ship) => (ship.width === 1 ? ship.length : 0),
      available: areaOf(board) - 2 * Math.floor(board.length / 2) * Math.floor(board.width / 2),
    },
  ];
}

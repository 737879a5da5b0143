import { type Fleet, fleetOf, squadronsOf } from './fleet.ts';
import { type Coordinate, MAX_SIDE } from './grid.ts';
import { accept, type Result, refuse } from './result.ts';
import { isShipSize, MAX_SHIPS } from './rules.ts';
import { type Direction, layShip, type Ship, type ShipSize, shipSize, sizeOf } from './ship.ts';
import { excerptOf } from './text.ts';

// Every notation takes white space round any token, either letter case and leading zeros.
// A number off the board, negative or huge, is well formed: the rules refuse it, not the parser.
const INTEGER = /^-?\d+$/;
const FIRST_COLUMN = 'a'.charCodeAt(0);
const DIRECTIONS = new Map<string, Direction>([
  ['h', 'horizontal'],
  ['v', 'vertical'],
]);

/** `4`, or `2x3` for a wide ship. */
export function parseSize(text: string): Result<ShipSize> {
  const sides = tokensOf(text, /[x×]/);
  if (sides.length > 2 || !sides.every((side) => /^\d+$/.test(side))) {
    return refuse({ code: 'size-syntax' });
  }
  const size = shipSize(Number(sides[0]), Number(sides[1] ?? 1));
  return isShipSize(size) ? accept(size) : refuse({ code: 'ship-size', limit: MAX_SIDE });
}

export function makeSize({ length, width }: ShipSize): string {
  return width === 1 ? `${length}` : `${width}x${length}`;
}

/** `size:count,…`, such as `2x3:1,4:2`. */
export function parseFleet(text: string): Result<Fleet> {
  const sizes: ShipSize[] = [];
  for (const entry of tokensOf(text, ',')) {
    const [sizeText = '', countText = '', ...extra] = tokensOf(entry, ':');
    const size = parseSize(sizeText);
    if (!size.ok && size.refusal.code === 'ship-size') return size;
    if (!size.ok || !/^\d+$/.test(countText) || extra.length > 0) {
      return refuse({ code: 'fleet-syntax', text: excerptOf(entry) });
    }
    const count = Number(countText);
    if (sizes.length + count > MAX_SHIPS)
      return refuse({ code: 'fleet-too-many', limit: MAX_SHIPS });
    sizes.push(...new Array<ShipSize>(count).fill(size.value));
  }
  return sizes.length > 0 ? accept(fleetOf(sizes)) : refuse({ code: 'fleet-empty' });
}

export function makeFleet(fleet: Fleet): string {
  return squadronsOf(fleet)
    .map(({ size, count }) => `${makeSize(size)}:${count}`)
    .join(',');
}

/** `row,column`, such as `7,c`: the row from 1, the column from `a`. */
export function parseCoordinate(text: string): Result<Coordinate> {
  const tokens = tokensOf(text, ',');
  const [row = '', column = ''] = tokens;
  if (tokens.length !== 2) return refuse({ code: 'coordinate-syntax' });
  if (!INTEGER.test(row)) return refuse({ code: 'row-not-a-number' });
  if (!/^[a-z]$/.test(column)) return refuse({ code: 'coordinate-syntax' });
  return accept({ row: Number(row) - 1, column: column.charCodeAt(0) - FIRST_COLUMN });
}

export function makeCoordinate({ row, column }: Coordinate): string {
  return `${row + 1},${columnLetter(column)}`;
}

export function columnLetter(column: number): string {
  return String.fromCharCode(FIRST_COLUMN + column);
}

/** `size:row,column,H` or `V`, such as `5:7,c,H`. */
export function parsePlacement(text: string): Result<Ship> {
  const [sizeText = '', position, ...extra] = tokensOf(text, ':');
  if (position === undefined || extra.length > 0) return refuse({ code: 'placement-syntax' });
  const size = parseSize(sizeText);
  if (!size.ok) return size;

  const tokens = tokensOf(position, ',');
  const at = parseCoordinate(tokens.slice(0, 2).join(','));
  if (!at.ok || tokens.length !== 3) return refuse({ code: 'coordinate-syntax' });
  const direction = DIRECTIONS.get(tokens[2] ?? '');
  if (!direction) return refuse({ code: 'direction-syntax' });
  return accept(layShip(size.value, at.value, direction));
}

export function makePlacement(ship: Ship): string {
  return `${makeSize(sizeOf(ship))}:${makeCoordinate(ship)},${ship.rows > ship.columns ? 'V' : 'H'}`;
}

/** Slagskip's `x y`: the column first, both from 0. */
export function parseXy(text: string): Result<Coordinate> {
  const tokens = tokensOf(text.trim(), /\s+/);
  if (tokens.length !== 2 || !tokens.every((token) => INTEGER.test(token))) {
    return refuse({ code: 'coordinate-syntax' });
  }
  // Adding 0 turns a typed -0 into 0.
  return accept({ row: Number(tokens[1]) + 0, column: Number(tokens[0]) + 0 });
}

export function makeXy({ row, column }: Coordinate): string {
  return `${column} ${row}`;
}

function tokensOf(text: string, separator: string | RegExp): string[] {
  return text
    .toLowerCase()
    .split(separator)
    .map((token) => token.trim());
}

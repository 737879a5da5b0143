import type { Coordinate, Dimensions } from './grid.ts';

/** A ship before it is laid down. `length` is never less than `width`. */
export interface ShipSize {
  readonly length: number;
  readonly width: number;
}

/** A rectangle on a board, by its top left cell. */
export interface Ship extends Coordinate, Dimensions {
  /** Its letter in a board string. A board picks one where none is given. */
  readonly letter?: string;
}

/** Which way a ship's long side lies. */
export type Direction = 'horizontal' | 'vertical';

/** How near two ships lie. */
export type Proximity = 'overlap' | 'side' | 'corner' | 'apart';

export function shipSize(side: number, otherSide = 1): ShipSize {
  return { length: Math.max(side, otherSide), width: Math.min(side, otherSide) };
}

export function sizeOf(ship: Dimensions): ShipSize {
  return shipSize(ship.rows, ship.columns);
}

export function areaOf(size: ShipSize): number {
  return size.length * size.width;
}

export function isSameSize(a: ShipSize, b: ShipSize): boolean {
  return a.length === b.length && a.width === b.width;
}

/** Ascending by cells; of two with as many cells, the shorter comes first. */
export function compareSizes(a: ShipSize, b: ShipSize): number {
  return areaOf(a) - areaOf(b) || a.length - b.length;
}

export function layShip(size: ShipSize, { row, column }: Coordinate, direction: Direction): Ship {
  return direction === 'horizontal'
    ? { row, column, rows: size.width, columns: size.length }
    : { row, column, rows: size.length, columns: size.width };
}

/** The directions that give different ships: a square has only one. */
export function directionsOf(size: ShipSize): Direction[] {
  return size.length === size.width ? ['horizontal'] : ['horizontal', 'vertical'];
}

export function cellsOf(ship: Ship): Coordinate[] {
  const cells: Coordinate[] = [];
  for (let row = ship.row; row < ship.row + ship.rows; row++) {
    for (let column = ship.column; column < ship.column + ship.columns; column++) {
      cells.push({ row, column });
    }
  }
  return cells;
}

export function covers(ship: Ship, { row, column }: Coordinate): boolean {
  return (
    row >= ship.row &&
    row < ship.row + ship.rows &&
    column >= ship.column &&
    column < ship.column + ship.columns
  );
}

export function proximityOf(a: Ship, b: Ship): Proximity {
  // Free lines between the two: 0 when they are neighbours, negative when they share one.
  const rowGap = Math.max(a.row - b.row - b.rows, b.row - a.row - a.rows);
  const columnGap = Math.max(a.column - b.column - b.columns, b.column - a.column - a.columns);
  if (rowGap > 0 || columnGap > 0) return 'apart';
  if (rowGap < 0 && columnGap < 0) return 'overlap';
  return rowGap === 0 && columnGap === 0 ? 'corner' : 'side';
}

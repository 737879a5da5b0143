import type { Contact } from '@battleship/assignment';
import type { Random } from '../../../random.ts';

/** Counted from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Its cells, top left first. */
export type Ship = readonly [Cell, ...Cell[]];

export interface BoardAndFleet {
  readonly rows: number;
  readonly columns: number;
  /** One size for each ship, largest first. */
  readonly fleet: readonly number[];
}

export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function nameOf({ row, column }: Cell): string {
  return `${row + 1},${LETTERS[column]}`;
}

export function cellAt(row: number, letter: string): Cell {
  return { row: row - 1, column: LETTERS.indexOf(letter) };
}

export function shipAt(size: number, row: number, letter: string, direction: 'H' | 'V'): Ship {
  const bow = cellAt(row, letter);
  const rest = Array.from({ length: size - 1 }, (_, index) =>
    direction === 'H'
      ? { row: bow.row, column: bow.column + index + 1 }
      : { row: bow.row + index + 1, column: bow.column },
  );
  return [bow, ...rest];
}

export function directionOf(ship: Ship): 'H' | 'V' | undefined {
  if (ship.every(({ row }) => row === ship[0].row)) return 'H';
  return ship.every(({ column }) => column === ship[0].column) ? 'V' : undefined;
}

export function shareSide(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
}

function isNear(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
}

/** Cells that are joined along their sides, or in some other way. */
export function groupsOf(cells: readonly Cell[], areJoined = shareSide): Ship[] {
  let groups: Ship[] = [];
  for (const cell of cells) {
    const joined = groups.filter((group) => group.some((other) => areJoined(cell, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [cell, ...joined.flat()]];
  }
  return groups;
}

/** Every way in which these cells, given in reading order, are this fleet legally placed. */
export function layoutsOf(
  cells: readonly Cell[],
  fleet: readonly number[],
  contact: Contact,
): Ship[][] {
  if (cells.length !== fleet.reduce((sum, size) => sum + size, 0)) return [];
  if (contact === 'any') return splitsOf(cells, fleet);
  const ships = groupsOf(cells, contact === 'none' ? isNear : shareSide);
  const sizes = ships.map(({ length }) => length);
  return ships.every(directionOf) && tally(sizes).join() === tally(fleet).join() ? [ships] : [];
}

/** The first cell must be the top left of some ship, so each size and direction is tried there. */
function splitsOf(cells: readonly Cell[], fleet: readonly number[]): Ship[][] {
  const [bow] = cells;
  if (!bow) return [[]];
  return [...new Set(fleet)].flatMap((size) =>
    (['H', 'V'] as const).flatMap((direction) => {
      const ship = shipAt(size, bow.row + 1, LETTERS.charAt(bow.column), direction);
      const rest = cells.filter((cell) => !ship.some((part) => isSameCell(cell, part)));
      if (rest.length !== cells.length - size) return [];
      const others = fleet.toSpliced(fleet.indexOf(size), 1);
      return splitsOf(rest, others).map((ships) => [ship, ...ships]);
    }),
  );
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

/** Pairs of size and count, smallest size first. */
export function tally(sizes: readonly number[]): [size: number, count: number][] {
  return [...new Set(sizes)]
    .sort((a, b) => a - b)
    .map((size) => [size, sizes.filter((other) => other === size).length]);
}

/** `-r`, `-c` and `-n` with their values, written as in the brief's example unless `countFirst`. */
export function optionsOf(
  { rows, columns, fleet }: BoardAndFleet,
  countFirst = false,
): [string[], string[], string[]] {
  const pairs = tally(fleet).map(([size, count]) =>
    countFirst ? `${count}:${size}` : `${size}:${count}`,
  );
  return [
    ['-r', `${rows}`],
    ['-c', `${columns}`],
    ['-n', pairs.reverse().join(',')],
  ];
}

/**
 * Random ships of these sizes, `margin` cells from the edges. They keep clear of each other and of
 * those `placed` even at the corners, which have a check of their own.
 */
export function randomShips(
  { rows, columns, fleet }: BoardAndFleet,
  placed: readonly Ship[],
  margin: number,
  random: Random,
): Ship[] {
  let ships: Ship[] = [];
  for (let tries = 1; ships.length < fleet.length; tries++) {
    // Earlier ships can leave no room for a later one.
    if (tries % 200 === 0) ships = [];
    const size = fleet[ships.length] as number;
    const direction = random.below(2) === 0 ? 'H' : 'V';
    const [height, width] = direction === 'H' ? [1, size] : [size, 1];
    const row = margin + random.below(rows - 2 * margin - height + 1);
    const column = margin + random.below(columns - 2 * margin - width + 1);
    const ship = shipAt(size, row + 1, LETTERS.charAt(column), direction);
    const taken = [...placed, ...ships].flat();
    if (!ship.some((cell) => taken.some((other) => isNear(cell, other)))) ships.push(ship);
  }
  return ships;
}

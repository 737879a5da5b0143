/** A cell's address. Both count from 0, from the top left. */
export interface Coordinate {
  readonly row: number;
  readonly column: number;
}

export interface Dimensions {
  readonly rows: number;
  readonly columns: number;
}

/** The most rows or columns that a board may have. */
export const MAX_SIDE = 20;

export function isOnBoard(board: Dimensions, { row, column }: Coordinate): boolean {
  return isWithin(row, board.rows) && isWithin(column, board.columns);
}

/** A cell's place in reading order. */
export function indexOf(board: Dimensions, { row, column }: Coordinate): number {
  return row * board.columns + column;
}

export function coordinateOf(board: Dimensions, index: number): Coordinate {
  return { row: Math.floor(index / board.columns), column: index % board.columns };
}

export function isSameCell(a: Coordinate, b: Coordinate): boolean {
  return a.row === b.row && a.column === b.column;
}

export function isSameDimensions(a: Dimensions, b: Dimensions): boolean {
  return a.rows === b.rows && a.columns === b.columns;
}

/** Cuts a list in reading order into the board's rows. */
export function rowsOf<T>(board: Dimensions, cells: readonly T[]): T[][] {
  return Array.from({ length: board.rows }, (_, row) =>
    cells.slice(row * board.columns, (row + 1) * board.columns),
  );
}

function isWithin(position: number, side: number): boolean {
  return Number.isInteger(position) && position >= 0 && position < side;
}

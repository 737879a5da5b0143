import { type Coordinate, columnLetter } from '@battleship/engine';

/** `C7`: the column's letter, then the row from 1. */
export function cellName({ row, column }: Coordinate): string {
  return `${columnLetter(column).toUpperCase()}${row + 1}`;
}

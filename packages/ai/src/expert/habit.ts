import type { Dimensions, Ship } from '@battleship/engine';

/**
 * A way to hide a fleet. Each ship has one of two weights, and a legal layout's chance is in
 * proportion to their product.
 */
export interface Habit {
  /** For a ship with a long side on an edge of the board. */
  readonly coast: number;
  readonly offshore: number;
}

export const UNIFORM: Habit = { coast: 1, offshore: 1 };
export const BORDER: Habit = { coast: 1, offshore: 0 };
/** The expert's own. */
export const COASTAL: Habit = { coast: 4, offshore: 1 };

export function weightOf(habit: Habit, board: Dimensions, ship: Ship): number {
  return isAlongBorder(board, ship) ? habit.coast : habit.offshore;
}

/** Whether one of the ship's long sides lies on an edge of the board. */
export function isAlongBorder(board: Dimensions, { row, column, rows, columns }: Ship): boolean {
  const atTopOrBottom = row === 0 || row + rows === board.rows;
  const atLeftOrRight = column === 0 || column + columns === board.columns;
  return (columns >= rows && atTopOrBottom) || (rows >= columns && atLeftOrRight);
}

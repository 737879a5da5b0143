import type { Dimensions, Rules, Ship } from '@battleship/engine';

/**
 * A way to hide a fleet. It gives each ship a weight, and a legal layout's chance is in proportion
 * to their product.
 */
export type Habit = (rules: Rules, ship: Ship) => number;

export const UNIFORM: Habit = () => 1;
export const BORDER: Habit = (rules, ship) => Number(isAlongBorder(rules, ship));

/** Whether one of the ship's long sides lies on an edge of the board. */
export function isAlongBorder(board: Dimensions, ship: Ship): boolean {
  return offingOf(board, ship).side === 0;
}

/** The lines of water between a ship and the nearest edge: off its long sides, and off its ends. */
export function offingOf(board: Dimensions, ship: Ship): { side: number; end: number } {
  const upOrDown = Math.min(ship.row, board.rows - ship.row - ship.rows);
  const leftOrRight = Math.min(ship.column, board.columns - ship.column - ship.columns);
  const isAcross = ship.rows === ship.columns ? upOrDown <= leftOrRight : ship.columns > ship.rows;
  return isAcross ? { side: upOrDown, end: leftOrRight } : { side: leftOrRight, end: upOrDown };
}

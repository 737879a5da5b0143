import type { Dimensions, Ship } from '@battleship/engine';

/** The lines of water between a ship and the nearest edge: off its long sides, and off its ends. */
export function edgeDistanceOf(board: Dimensions, ship: Ship): { side: number; end: number } {
  const upOrDown = Math.min(ship.row, board.rows - ship.row - ship.rows);
  const leftOrRight = Math.min(ship.column, board.columns - ship.column - ship.columns);
  const isAcross = ship.rows === ship.columns ? upOrDown <= leftOrRight : ship.columns > ship.rows;
  return isAcross ? { side: upOrDown, end: leftOrRight } : { side: leftOrRight, end: upOrDown };
}

export function isOnEdge({ rows, columns }: Dimensions, cell: number): boolean {
  const column = cell % columns;
  return cell < columns || cell >= (rows - 1) * columns || column === 0 || column === columns - 1;
}

import type { Ship } from '@battleship/engine';
import type { Position } from '../../src/inference/position.ts';

/** The cells beside a ship, which foretell the misses that finishing it will take. */
export interface Surroundings {
  /** Not yet fired at: at the bow and stern, along the sides, and those of them beside a hit. */
  ends: number;
  sides: number;
  nearHits: number;
  /** Hits that would be another ship's. */
  strangers: number;
}

export function surroundingsOf({ index, marks }: Position, ship: Ship, shot: number): Surroundings {
  const { rows, columns } = index.rules;
  const found = { ends: 0, sides: 0, nearHits: 0, strangers: 0 };
  const look = (row: number, column: number, inwards: number, isEnd: boolean): void => {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return;
    const cell = row * columns + column;
    if (marks[cell] === 'hit') found.strangers++;
    if (marks[cell] !== 'unknown') return;
    found[isEnd ? 'ends' : 'sides']++;
    if (!isEnd && (cell + inwards === shot || marks[cell + inwards] === 'hit')) found.nearHits++;
  };
  const isAcross = ship.columns > ship.rows;
  for (let row = ship.row; row < ship.row + ship.rows; row++) {
    look(row, ship.column - 1, 1, isAcross);
    look(row, ship.column + ship.columns, -1, isAcross);
  }
  for (let column = ship.column; column < ship.column + ship.columns; column++) {
    look(ship.row - 1, column, columns, !isAcross);
    look(ship.row + ship.rows, column, -columns, !isAcross);
  }
  return found;
}

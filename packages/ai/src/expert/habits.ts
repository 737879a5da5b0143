import { cellsOf, type Dimensions, type Ship } from '@battleship/engine';
import { power } from '../inference/vectors.ts';

/**
 * A way to hide a fleet, as a weight on whole layouts: 0 unless the ships keep the `gap`, and
 * otherwise the product of their own weights. Only ratios of weights matter.
 */
export interface Habit {
  /** The odds that an enemy has this habit, before the first shot. */
  readonly share: number;
  /** The lines of water between any two ships, at least. */
  readonly gap: number;
  readonly weight?: (board: Dimensions, ship: Ship) => number;
}

/** A mixture of habits. The first must allow every layout. */
export type Prior = readonly Habit[];

/** Every legal layout is as likely as any other. */
const UNIFORM: Prior = [{ share: 1, gap: 0 }];

const THIRDS = [0.2, 0.5, 0.8];

/** How `expert` expects people to hide. A greater share wins more where it is right, and costs elsewhere. */
const PEOPLE: Prior = [
  { share: 0.6, gap: 0 },
  { share: 0.08, gap: 0, weight: outwards },
  { share: 0.06, gap: 1 },
  { share: 0.14, gap: 1, weight: outwards },
  { share: 0.02, gap: 2, weight: outwards },
  { share: 0.02, gap: 3 },
  { share: 0.015, gap: 0, weight: (board, ship) => Number(isAlongBorder(board, ship)) },
  { share: 0.01, gap: 0, weight: (board, ship) => Number(!isInland(board, ship)) },
  { share: 0.03, gap: 0, weight: (board, ship) => Number(isInland(board, ship)) },
  ...THIRDS.flatMap((down) =>
    THIRDS.map((across) => ({ share: 0.005, gap: 0, weight: bunchedAround(down, across) })),
  ),
];

export const PRIORS = { people: PEOPLE, uniform: UNIFORM };
export type PriorName = keyof typeof PRIORS;

/** People cover the edge about as often as the middle, and chance covers it far less. */
function outwards({ rows, columns }: Dimensions, ship: Ship): number {
  let weight = 1;
  for (const { row, column } of cellsOf(ship)) {
    const edges =
      Number(row === 0 || row === rows - 1) + Number(column === 0 || column === columns - 1);
    weight *= [1, 1.25, 2.4][edges] as number;
  }
  return weight;
}

/** All near one point, which is given as shares of the board's height and width. */
function bunchedAround(down: number, across: number): (board: Dimensions, ship: Ship) => number {
  return ({ rows, columns }, ship) => {
    const y = (ship.row + ship.rows / 2) / rows - down;
    const x = (ship.column + ship.columns / 2) / columns - across;
    return 1 / power(1 + 3 * (x * x + y * y), 8);
  };
}

/** Whether one of the ship's long sides lies on an edge of the board. */
function isAlongBorder(board: Dimensions, ship: Ship): boolean {
  return edgeDistanceOf(board, ship).side === 0;
}

function isInland(board: Dimensions, ship: Ship): boolean {
  const { side, end } = edgeDistanceOf(board, ship);
  return side > 0 && end > 0;
}

/** The lines of water between a ship and the nearest edge: off its long sides, and off its ends. */
export function edgeDistanceOf(board: Dimensions, ship: Ship): { side: number; end: number } {
  const upOrDown = Math.min(ship.row, board.rows - ship.row - ship.rows);
  const leftOrRight = Math.min(ship.column, board.columns - ship.column - ship.columns);
  const isAcross = ship.rows === ship.columns ? upOrDown <= leftOrRight : ship.columns > ship.rows;
  return isAcross ? { side: upOrDown, end: leftOrRight } : { side: leftOrRight, end: upOrDown };
}

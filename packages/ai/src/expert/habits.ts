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

/** Where a bunch of ships may lie, as shares of the board's side. */
const CENTRES = [0.15, 0.38, 0.62, 0.85];

/** How people hide. A greater share wins more where it is right, and costs on uniform fleets. */
const PEOPLE: Prior = [
  { share: 0.674, gap: 0 },
  { share: 0.035, gap: 0, weight: outwards },
  { share: 0.015, gap: 1 },
  { share: 0.175, gap: 1, weight: outwards },
  { share: 0.007, gap: 2, weight: outwards },
  { share: 0.017, gap: 0, weight: (board, ship) => Number(edgeDistanceOf(board, ship).side === 0) },
  { share: 0.003, gap: 0, weight: (board, ship) => Number(!isInland(board, ship)) },
  { share: 0.014, gap: 0, weight: (board, ship) => Number(isInland(board, ship)) },
  ...CENTRES.flatMap((down) =>
    CENTRES.map((across) => ({ share: 0.06 / 16, gap: 0, weight: bunchedAround(down, across) })),
  ),
];

export const PRIORS = { people: PEOPLE, uniform: UNIFORM };
export type PriorName = keyof typeof PRIORS;

/** By cell: a corner, then each ring from the edge, fitted to the fleets in cliambrown/battleship-data. */
const OUTWARDS = { corner: 2.45, rings: [1.18, 1.14, 1.02, 0.98] };

/** People cover the edge a little more often than the middle, and chance covers it far less. */
function outwards(board: Dimensions, ship: Ship): number {
  return cellsOf(ship).reduce((weight, { row, column }) => {
    const { side, end } = edgeDistanceOf(board, { row, column, rows: 1, columns: 1 });
    return weight * (end === 0 ? OUTWARDS.corner : (OUTWARDS.rings[side] ?? 1));
  }, 1);
}

/** The weight falls off like a bell curve, with the distance from a point to the ship's nearest cell. */
function bunchedAround(down: number, across: number): (board: Dimensions, ship: Ship) => number {
  const distance = (point: number, start: number, length: number, side: number): number =>
    Math.max(0, (start + 0.5) / side - point, point - (start + length - 0.5) / side);
  return ({ rows, columns }, ship) => {
    const y = distance(down, ship.row, ship.rows, rows);
    const x = distance(across, ship.column, ship.columns, columns);
    return 1 / power(1 + 8 * (x * x + y * y), 8);
  };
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

import { cellsOf, type Dimensions, type Ship } from '@battleship/engine';
import { power } from '../inference/vectors.ts';
import { edgeDistanceOf } from './edge.ts';

/**
 * A way to hide a fleet, as a weight on whole layouts: 0 unless the ships keep the `gap`, and
 * otherwise the product of their own weights. Only ratios of weights matter.
 */
export interface Habit {
  /** The chance that an enemy has this habit, before the first shot. */
  readonly share: number;
  /** The lines of water between any two ships, at least. */
  readonly gap: number;
  readonly weight?: Weight;
}

type Weight = (board: Dimensions, ship: Ship) => number;

/** A mixture of habits. The first must allow every layout. */
export type Prior = readonly Habit[];

/** Every legal layout is as likely as any other. */
const UNIFORM: Prior = [{ share: 1, gap: 0 }];

/** Where a bunch of ships may lie, as shares of the board's side. */
const CENTRES = [0.15, 0.38, 0.62, 0.85];

/** The centres of squares and of strips that a fleet may keep to, and how far each reaches from it. */
const SQUARES = { centres: [0.3, 0.5, 0.7], reach: 0.37 };
const STRIPS = { centres: [0.2, 0.4, 0.6, 0.8], reach: 0.25 };

/** How people hide. A greater share wins more where it is right, and costs on uniform fleets. */
const PEOPLE: Prior = [
  { share: 0.614, gap: 0 },
  { share: 0.035, gap: 0, weight: outwards },
  { share: 0.015, gap: 1 },
  { share: 0.175, gap: 1, weight: outwards },
  { share: 0.007, gap: 2, weight: outwards },
  { share: 0.017, gap: 0, weight: alongBorder },
  { share: 0.003, gap: 0, weight: touchingEdge },
  { share: 0.014, gap: 0, weight: inland },
  ...sharing(
    0.06,
    CENTRES.flatMap((down) => CENTRES.map((across) => bunchedAround(down, across))),
  ),
  ...sharing(
    0.045,
    SQUARES.centres.flatMap((down) =>
      SQUARES.centres.map((across) => keptWithin([down, SQUARES.reach], [across, SQUARES.reach])),
    ),
  ),
  ...sharing(
    0.015,
    STRIPS.centres.flatMap((centre) => [
      keptWithin([centre, STRIPS.reach], [0, Infinity]),
      keptWithin([0, Infinity], [centre, STRIPS.reach]),
    ]),
  ),
];

function sharing(share: number, weights: readonly Weight[]): Habit[] {
  return weights.map((weight) => ({ share: share / weights.length, gap: 0, weight }));
}

export const PRIORS = { people: PEOPLE, uniform: UNIFORM };

/** By cell: a corner, then each ring from the edge, fitted to the fleets in cliambrown/battleship-data. */
const OUTWARDS = { corner: 2.45, rings: [1.18, 1.14, 1.02, 0.98] };

/** People cover the edge a little more often than the middle, and chance covers it far less. */
function outwards(board: Dimensions, ship: Ship): number {
  return cellsOf(ship).reduce((weight, { row, column }) => {
    // For one cell, `side` is the way to the nearest edge, and `end` is 0 only in a corner.
    const { side, end } = edgeDistanceOf(board, { row, column, rows: 1, columns: 1 });
    return weight * (end === 0 ? OUTWARDS.corner : (OUTWARDS.rings[side] ?? 1));
  }, 1);
}

/**
 * The weight falls off with the distance from a point to the ship's nearest cell: as a bell curve
 * with heavy tails, which halves at a tenth of the board.
 */
function bunchedAround(down: number, across: number): Weight {
  const distance = (point: number, start: number, length: number, side: number): number =>
    Math.max(0, (start + 0.5) / side - point, point - (start + length - 0.5) / side);
  return ({ rows, columns }, ship) => {
    const y = distance(down, ship.row, ship.rows, rows);
    const x = distance(across, ship.column, ship.columns, columns);
    return 1 / power(1 + 8 * (x * x + y * y), 8);
  };
}

/** A stretch of the board's side, in shares of it. */
type Stretch = readonly [centre: number, reach: number];

/** The weight is about 1 for a ship that lies inside a rectangle, and falls as it sticks out. */
function keptWithin(down: Stretch, across: Stretch): Weight {
  const extent = ([centre, reach]: Stretch, start: number, length: number, side: number): number =>
    Math.max(centre - start / side, (start + length) / side - centre) / reach;
  return ({ rows, columns }, ship) => {
    const y = extent(down, ship.row, ship.rows, rows);
    const x = extent(across, ship.column, ship.columns, columns);
    return 1 / (1 + power(Math.max(x, y), 16));
  };
}

function alongBorder(board: Dimensions, ship: Ship): number {
  return Number(edgeDistanceOf(board, ship).side === 0);
}

function touchingEdge(board: Dimensions, ship: Ship): number {
  return 1 - inland(board, ship);
}

function inland(board: Dimensions, ship: Ship): number {
  const { side, end } = edgeDistanceOf(board, ship);
  return Number(side > 0 && end > 0);
}

// Enemies that repeat themselves, and enemies that learn. Each is made anew for a series.
import {
  type Coordinate,
  cellsOf,
  coordinateOf,
  indexOf,
  type Level,
  Random,
  type Rules,
  type Ship,
  type Shot,
  unwrap,
} from '@battleship/engine';
import { computerShots, hideUniformly } from '../src/index.ts';
import { berthsIn } from '../src/inference/bits.ts';
import { positionOf, sumByCell } from '../src/inference/position.ts';
import { add, sumOf } from '../src/inference/vectors.ts';
import { bestRated, candidateCells } from '../src/pick.ts';
import { uniformFleet } from './games.ts';
import { forgetful, type Rival } from './series.ts';

export type Enemy = (rules: Rules, series: number) => Rival;

const firesAs =
  (level: Level): Rival['fire'] =>
  (chart, seed) =>
    computerShots(chart, level, seed)[0] as Coordinate;

/** It fires as `medium`, which wins often enough to keep some of its ships unseen. */
const hider =
  (hide: (rules: Rules, series: number, seed: number, game: number) => Ship[]): Enemy =>
  (rules, series) => ({ hide: (...game) => hide(rules, series, ...game), fire: firesAs('medium') });

const sameFleet = hider((rules, series) => uniformFleet(rules, series));

const threeFleets = hider((rules, series, seed) => uniformFleet(rules, 3 * series + (seed % 3)));

const smallestInOneSpot = hider((rules, series, seed) =>
  unwrap(hideUniformly(rules, new Random(seed), uniformFleet(rules, series).slice(-1))),
);

const leftSixColumns = hider((rules, _, seed) => uniformFleet({ ...rules, columns: 6 }, seed));

const uniformFleets = hider((rules, _, seed) => uniformFleet(rules, seed));

const bluffer = hider((rules, series, seed, game) => uniformFleet(rules, game < 5 ? series : seed));

/** It hunts over one colour of the chessboard, shuffled once, and finishes as `hard` does. */
const fixedOrder: Enemy = (rules, series) => {
  const cells = Array.from({ length: rules.rows * rules.columns }, (_, cell) =>
    coordinateOf(rules, cell),
  );
  const colourOf = ({ row, column }: Coordinate): number => (row + column + series) % 2;
  const order = new Random(series, 'order')
    .shuffled(cells)
    .sort((a, b) => colourOf(a) - colourOf(b));
  return {
    hide: (seed) => uniformFleet(rules, seed),
    fire: (chart, seed) =>
      chart.marks.includes('hit')
        ? firesAs('hard')(chart, seed)
        : (order.find((at) => chart.marks[indexOf(rules, at)] === 'unknown') as Coordinate),
  };
};

/** Hunts where berths are densest, each by its `weight`, and finishes as `hard` does. */
const densityShooter =
  (weight: (cells: readonly number[]) => number): Rival['fire'] =>
  (chart, seed) => {
    if (chart.marks.includes('hit')) return firesAs('hard')(chart, seed);
    const position = positionOf(chart);
    const { index, open } = position;
    const weights = index.byBerth((berth) => weight(index.cellsAt(berth)));
    const density = sumByCell(position, berthsIn(open), weights);
    return coordinateOf(chart.rules, bestRated(candidateCells(chart, seed), density));
  };

/** Of so many uniform fleets, the one whose cells add up to the least `danger`. */
function safestFleet(rules: Rules, seed: number, fleets: number, danger: Float64Array): Ship[] {
  const dangerOf = (ships: Ship[]): number =>
    sumOf(
      danger,
      ships.flatMap(cellsOf).map((at) => indexOf(rules, at)),
    );
  return Array.from({ length: fleets }, (_, draw) => uniformFleet(rules, seed + draw)).reduce(
    (a, b) => (dangerOf(b) < dangerOf(a) ? b : a),
  );
}

/**
 * It favours the cells where it has hit before. Of ten uniform fleets, it lays the one whose cells
 * have been fired at least. Each game fades by a fifth.
 */
const simpleLearner: Enemy = (rules) => {
  let hits = new Float64Array(rules.rows * rules.columns);
  let shots = hits.slice();
  return {
    hide: (seed) => safestFleet(rules, seed, 10, shots),
    fire: densityShooter((cells) => 1 + sumOf(hits, cells) / cells.length),
    learn: ({ own, enemy }) => {
      hits = hits.map((count) => 0.8 * count);
      shots = shots.map((count) => 0.8 * count);
      for (const { at, result } of enemy.shots)
        add(hits, indexOf(rules, at), Number(result !== 'miss'));
      for (const { at } of own.shots) add(shots, indexOf(rules, at), 1);
    },
  };
};

/** Of 40 uniform fleets it lays the safest, by what each of the learner's shots so far `counts` for. */
const dodger =
  (counts: (shot: Shot, number: number) => number): Enemy =>
  (rules) => {
    const danger = new Float64Array(rules.rows * rules.columns);
    return {
      hide: (seed) => safestFleet(rules, seed, 40, danger),
      fire: firesAs('medium'),
      learn: ({ own }) => {
        for (const [number, shot] of own.shots.entries())
          add(danger, indexOf(rules, shot.at), counts(shot, number));
      },
    };
  };

const dodgesEarlyShots = dodger((_, number) => Math.max(1, 50 - number));

const dodgesHits = dodger(({ result }) => Number(result !== 'miss'));

/** It favours cells by the share of its shots there that have hit, and forgets nothing. */
const patientLearner: Enemy = (rules) => {
  // As if 3 of 15 shots at each cell had hit already, so that a few hits prove little.
  const hits = new Float64Array(rules.rows * rules.columns).fill(3);
  const shots = hits.map(() => 15);
  return {
    hide: (seed) => uniformFleet(rules, seed),
    fire: densityShooter((cells) => sumOf(hits, cells) / sumOf(shots, cells)),
    learn: ({ enemy }) => {
      for (const { at, result } of enemy.shots) {
        add(hits, indexOf(rules, at), Number(result !== 'miss'));
        add(shots, indexOf(rules, at), 1);
      }
    },
  };
};

/** Games `from` to `to` are counted, in the learner's shots (side 0) or the enemy's (side 1). */
export const ENEMIES = {
  same: { title: 'Lays the same fleet', enemy: sameFleet, from: 3, to: 12, side: 0 },
  three: { title: 'Picks among three fleets', enemy: threeFleets, from: 8, to: 12, side: 0 },
  smallest: {
    title: 'Keeps the smallest ship in one spot',
    enemy: smallestInOneSpot,
    from: 6,
    to: 12,
    side: 0,
  },
  left: { title: 'Keeps to the left six columns', enemy: leftSixColumns, from: 5, to: 12, side: 0 },
  uniform: { title: 'Lays uniform fleets', enemy: uniformFleets, from: 2, to: 12, side: 0 },
  bluff: {
    title: 'Repeats a fleet five times, then goes uniform',
    enemy: bluffer,
    from: 6,
    to: 9,
    side: 0,
  },
  early: {
    title: 'Hides, of 40 fleets, in the one least fired at early',
    enemy: dodgesEarlyShots,
    from: 11,
    to: 30,
    side: 0,
  },
  hits: {
    title: 'Hides, of 40 fleets, in the one least hit',
    enemy: dodgesHits,
    from: 11,
    to: 30,
    side: 0,
  },
  order: { title: 'Hunts in one fixed order', enemy: fixedOrder, from: 4, to: 12, side: 1 },
  expert: { title: 'Is `expert` without memory', enemy: forgetful, from: 1, to: 12, side: 1 },
  learner: { title: 'Is a simple learner', enemy: simpleLearner, from: 1, to: 12, side: 1 },
  patient: { title: 'Is a patient learner', enemy: patientLearner, from: 11, to: 30, side: 1 },
} as const;

// Kinds of enemy that repeat themselves. Each is made anew for a series, from its seed.
import {
  type Chart,
  type Coordinate,
  cellsOf,
  coordinateOf,
  indexOf,
  type Level,
  Random,
  type Rules,
  type Ship,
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

/**
 * A density shooter that favours the cells where it has hit before. Of ten uniform fleets, it lays
 * the one whose cells have been fired at least. Each game fades by a fifth.
 */
const simpleLearner: Enemy = (rules) => {
  let hits = new Float64Array(rules.rows * rules.columns);
  let shots = hits.slice();
  const danger = (ships: Ship[]): number =>
    sumOf(
      shots,
      ships.flatMap(cellsOf).map((at) => indexOf(rules, at)),
    );
  const hunt = (chart: Chart, seed: number): Coordinate => {
    const position = positionOf(chart);
    const { index, open } = position;
    const weights = index.byBerth(
      (berth) => 1 + sumOf(hits, index.cellsAt(berth)) / index.cellsAt(berth).length,
    );
    const density = sumByCell(position, berthsIn(open), weights);
    return coordinateOf(rules, bestRated(candidateCells(chart, seed), density));
  };
  return {
    hide: (seed) =>
      Array.from({ length: 10 }, (_, draw) => uniformFleet(rules, seed + draw)).reduce((a, b) =>
        danger(b) < danger(a) ? b : a,
      ),
    fire: (chart, seed) => (chart.marks.includes('hit') ? firesAs('hard') : hunt)(chart, seed),
    learn: ({ own, enemy }) => {
      hits = hits.map((count) => 0.8 * count);
      shots = shots.map((count) => 0.8 * count);
      for (const { at, result } of enemy.shots)
        add(hits, indexOf(rules, at), Number(result !== 'miss'));
      for (const { at } of own.shots) add(shots, indexOf(rules, at), 1);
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
  order: { title: 'Hunts in one fixed order', enemy: fixedOrder, from: 4, to: 12, side: 1 },
  expert: { title: 'Is `expert` without memory', enemy: forgetful, from: 1, to: 12, side: 1 },
  learner: { title: 'Is a simple learner', enemy: simpleLearner, from: 1, to: 12, side: 1 },
} as const;

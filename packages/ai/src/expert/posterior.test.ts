import { Board, cellsOf, chartOf, proximityOf } from '@battleship/engine';
import { expect, test } from 'vitest';
import { allLayouts, layoutsFitting, shareOfLayouts } from '../../test/brute-force.ts';
import { chartsOfGame, rulesOf } from '../../test/games.ts';
import { berthsIn } from '../inference/bits.ts';
import { positionOf, sumByCell } from '../inference/position.ts';
import { mixtureOf } from './mixture.ts';
import { posteriorOf } from './posterior.ts';

const rules = rulesOf(6, '3:1,2:1');
const leftwards = (_, ship) => 1 / (1 + ship.column);
const prior = [
  { share: 0.3, gap: 0 },
  { share: 0.3, gap: 0, weight: leftwards },
  { share: 0.4, gap: 1 },
];

/** The same mixture, with each habit divided by its true sum over all layouts. */
const everyLayout = allLayouts(rules);
const habits = [
  () => 1,
  ([a, b]) => leftwards(rules, a) * leftwards(rules, b),
  ([a, b]) => Number(proximityOf(a, b) === 'apart'),
].map((weigh, rank) => {
  const total = everyLayout.reduce((sum, ships) => sum + weigh(ships), 0);
  return (ships) => (prior[rank].share * weigh(ships)) / total;
});
const truePrior = (ships) => habits.reduce((sum, habit) => sum + habit(ships), 0);

test("the chances under a mixture follow Bayes' rule, worked out over every layout", () => {
  for (const seed of [1, 2]) {
    let layouts = everyLayout;
    for (const chart of chartsOfGame(rules, seed, 'hard')) {
      layouts = layoutsFitting(chart, layouts);
      const position = positionOf(chart);
      const { chances } = posteriorOf(chart, position, mixtureOf(position.index, prior));
      const found = sumByCell(position, berthsIn(position.open), chances);
      const errors = shareOfLayouts(rules, layouts, truePrior)
        .map((share, cell) => Math.abs(share - found[cell]))
        .filter((_, cell) => chart.marks[cell] === 'unknown');
      expect(Math.max(...errors)).toBeLessThan(0.02);
    }
  }
});

test("once every ship is sunk, each habit's share is its part of that layout's probability", () => {
  for (const ships of [0, 500, 1500].map((rank) => everyLayout[rank])) {
    const chart = chartOf(rules, new Board({ ...rules, ships, damage: ships.flatMap(cellsOf) }));
    const position = positionOf(chart);
    const { shares } = posteriorOf(chart, position, mixtureOf(position.index, prior));
    for (const [rank, habit] of habits.entries()) {
      expect(shares[rank]).toBeCloseTo(habit(ships) / truePrior(ships), 1);
    }
  }
});

import { covers, indexOf, LEVELS, Target } from '@battleship/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts, layoutsFitting, shareOfLayouts } from '../test/brute-force.ts';
import { rulesOf, smallRules, turnsOfGame, uniformFleet, untouched } from '../test/games.ts';
import { turnsToSink } from '../test/salvo.ts';
import { computerShots } from './computer.ts';

test.each(['medium', 'hard', 'expert'])(
  '%s fires only where some whole layout has a ship',
  (level) => {
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        let layouts = allLayouts(rules);
        for (const { chart, at } of turnsOfGame(rules, seed, level)) {
          layouts = layoutsFitting(chart, layouts);
          expect(layouts.some((ships) => ships.some((ship) => covers(ship, at)))).toBe(true);
        }
      }),
      { numRuns: 60 },
    );
  },
);

test.each(LEVELS)('%s fires alike at two hidden fleets until a result differs', (level) => {
  const told = (chart) => JSON.stringify([chart?.shots, chart?.sunk]);
  fc.assert(
    fc.property(smallRules, fc.nat(), (rules, seed) => {
      const [one, two] = [seed, seed + 1].map((fleet) =>
        turnsOfGame(rules, seed, level, uniformFleet(rules, fleet)),
      );
      for (const [turn, { chart, at }] of one.entries()) {
        if (told(chart) !== told(two[turn]?.chart)) break;
        expect(two[turn].at).toEqual(at);
      }
    }),
    { numRuns: 40 },
  );
});

test.each(LEVELS)('%s does not sweep the board, even when every cell ties', (level) => {
  const rules = rulesOf(10, '1:10');
  const cells = turnsOfGame(rules, 1, level).map(({ at }) => indexOf(rules, at));
  const steps = cells.slice(1).map((cell, turn) => cell - cells[turn]);
  const commonest = Math.max(
    ...steps.map((step) => steps.filter((other) => other === step).length),
  );
  expect(commonest / steps.length).toBeLessThan(0.2);
});

test.each(['medium', 'hard', 'expert'])('%s finishes a crowded 20×20 game', (level) => {
  const rules = rulesOf(20, '20:10', { contact: 'corners' });
  expect(turnsOfGame(rules, 1, level).length).toBeLessThan(300);
});

test.each(['medium', 'hard', 'expert'])(
  "%s's salvo has a cell that cannot hold a ship only if it has all those that can",
  (level) => {
    const fills = fc.property(smallRules, fc.nat(), fc.nat(3), (rules, seed, more) => {
      const target = new Target(rules, { ...rules, ships: uniformFleet(rules, seed) });
      let layouts = allLayouts(rules);
      while (!target.isDefeated) {
        const { chart } = target;
        layouts = layoutsFitting(chart, layouts);
        const shares = shareOfLayouts(rules, layouts);
        const possible = shares.filter(
          (share, cell) => share > 0 && chart.marks[cell] === 'unknown',
        );
        const count = Math.min(2 + more, chart.marks.length - chart.shots.length);
        const salvo = computerShots(chart, level, seed, count);
        expect(salvo).toHaveLength(count);
        expect(salvo.filter((at) => shares[indexOf(rules, at)] > 0)).toHaveLength(
          Math.min(count, possible.length),
        );
        for (const at of salvo) target.fire(at);
      }
    });
    fc.assert(fills, { numRuns: 25 });
  },
);

test.each(['hard', 'expert'])("%s's first salvo does not look twice for one ship", (level) => {
  const salvo = computerShots(untouched(rulesOf(10, '5:1,4:1,3:2,2:1')), level, 1, 5);
  const isNear = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
  expect(salvo.filter((a) => salvo.some((b) => isNear(a, b)))).toEqual([]);
});

test("expert's salvos sink a fleet in fewer turns than the likeliest cells do", () => {
  const games = 150;
  let saved = 0;
  for (let seed = 0; seed < games; seed++)
    saved += turnsToSink('baseline', seed) - turnsToSink('expert', seed);
  // Two standard errors above no gain, and two below the gain that the benchmark finds.
  expect(saved / games).toBeGreaterThan(0.3);
});

test.each(LEVELS)('%s still calls open cells where no layout fits the chart', (level) => {
  // Each ship has a berth in the top row, but not both at once.
  const rules = rulesOf(3, '2:2');
  const marks = Array.from({ length: 9 }, (_, cell) => (cell < 3 ? 'unknown' : 'miss'));
  for (const count of [1, 2]) {
    const cells = computerShots({ ...untouched(rules), marks }, level, 1, count);
    expect(cells.map(({ row }) => row)).toEqual(Array(count).fill(0));
  }
});

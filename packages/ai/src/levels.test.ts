import { covers, indexOf, LEVELS } from '@battleship/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts, layoutsFitting } from '../test/brute-force.ts';
import { rulesOf, smallRules, turnsOfGame, uniformFleet } from '../test/games.ts';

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

import {
  CONTACTS,
  cellsOf,
  covers,
  fitFleet,
  indexOf,
  LEVELS,
  PRESETS,
  packFleet,
  parseFleet,
  shipSize,
  Target,
  unwrap,
} from '@battleship/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts } from '../test/brute-force.ts';
import { uniformFleet } from '../test/games.ts';
import { STRATEGIES } from './levels.ts';

const side = fc.integer({ min: 1, max: 5 });
const size = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom(1, 1, 2))
  .map((sides) => shipSize(...sides));
const smallRules = fc
  .record({
    rows: side,
    columns: side,
    fleet: fc.array(size, { minLength: 1, maxLength: 3 }),
    contact: fc.constantFrom(...CONTACTS),
    announce: fc.boolean(),
    fireAgain: fc.boolean(),
  })
  .map(fitFleet)
  .filter((rules) => packFleet(rules).ok);

function targetFor(rules, seed) {
  return new Target(rules, { ...rules, ships: uniformFleet(rules, seed) });
}

/** The chart before each shot, with the shot. `Target` throws at one that is not allowed. */
function playOut(level, target, seed) {
  const turns = [];
  while (!target.isDefeated) {
    const { chart } = target;
    turns.push({ chart, at: STRATEGIES[level].shoot(chart, seed) });
    target.fire(turns.at(-1).at);
  }
  return turns;
}

function fits({ rules, marks, sunk }, ships) {
  const markAt = (at) => marks[indexOf(rules, at)];
  const isWreck = (ship) => sunk.some((wreck) => JSON.stringify(wreck) === JSON.stringify(ship));
  const looksRight = (ship) => {
    const seen = cellsOf(ship).map(markAt);
    if (isWreck(ship)) return true;
    if (seen.includes('miss') || seen.includes('sunk')) return false;
    return !rules.announce || seen.includes('unknown');
  };
  const isStruck = (mark) => mark === 'hit' || mark === 'sunk';
  return (
    ships.every(looksRight) &&
    ships.flatMap(cellsOf).map(markAt).filter(isStruck).length === marks.filter(isStruck).length
  );
}

test.each(['medium', 'hard', 'expert'])(
  '%s fires only where some whole layout has a ship',
  (level) => {
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        let layouts = allLayouts(rules);
        for (const { chart, at } of playOut(level, targetFor(rules, seed), seed)) {
          layouts = layouts.filter((ships) => fits(chart, ships));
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
        playOut(level, targetFor(rules, fleet), seed),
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
  const rules = { ...PRESETS.classic, fleet: unwrap(parseFleet('1:10')) };
  const cells = playOut(level, targetFor(rules, 1), 1).map(({ at }) => indexOf(rules, at));
  const steps = cells.slice(1).map((cell, turn) => cell - cells[turn]);
  const commonest = Math.max(
    ...steps.map((step) => steps.filter((other) => other === step).length),
  );
  expect(commonest / steps.length).toBeLessThan(0.2);
});

test.each(['medium', 'hard', 'expert'])('%s finishes a crowded 20×20 game', (level) => {
  const rules = { ...PRESETS.italian, rows: 20, columns: 20, fleet: unwrap(parseFleet('20:10')) };
  expect(playOut(level, targetFor(rules, 1), 1).length).toBeLessThan(300);
});

import { checkWholeLayout, makePlacement, Random } from '@battleship/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts } from '../../test/brute-force.ts';
import { rulesOf, tinyRules } from '../../test/games.ts';
import { expertFleet, hidingWeight } from './hide.ts';

test('hides a legal fleet under any rules, crowded ones too', () => {
  const isLegal = (rules, seed) => !checkWholeLayout(rules, expertFleet(rules, new Random(seed)));
  fc.assert(fc.property(tinyRules, fc.nat(), isLegal), { numRuns: 100 });
  expect(isLegal(rulesOf(20, '4:40', { contact: 'corners' }), 1)).toBe(true);
});

test('draws each layout as often as its weight says', () => {
  const rules = rulesOf(4, '3:1,2:1', { contact: 'corners' });
  const nameOf = (ships) => ships.map(makePlacement).join();
  const weigh = (ships) => ships.reduce((all, ship) => all * hidingWeight(rules, ship), 1);
  const layouts = allLayouts(rules);
  const total = layouts.reduce((sum, ships) => sum + weigh(ships), 0);
  const drawn = Array.from({ length: 6000 }, (_, seed) =>
    nameOf(expertFleet(rules, new Random(seed))),
  );
  const chiSquare = layouts.reduce((sum, ships) => {
    const [name, expected] = [nameOf(ships), (drawn.length * weigh(ships)) / total];
    return sum + (drawn.filter((other) => other === name).length - expected) ** 2 / expected;
  }, 0);
  // The 99.9th percentile for 119 degrees of freedom.
  expect(chiSquare).toBeLessThan(172.4);
});

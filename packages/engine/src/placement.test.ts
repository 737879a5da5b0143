import { describe, expect, test } from 'vitest';
import { rulesOf, shipsOf } from '../test/games.ts';
import { checkPlacement, checkWholeLayout, isSameSize, placementsOf } from './index.ts';

/** Counts whole layouts through the rule that the machine applies. Sister ships count once. */
function countLayouts(rules, placed = [], first = 0) {
  const size = rules.fleet[placed.length];
  if (!size) return 1;
  const sister = rules.fleet[placed.length + 1];
  let count = 0;
  for (const [index, ship] of placementsOf(rules, size).entries()) {
    if (index < first || checkPlacement(rules, placed, ship)) continue;
    const next = sister && isSameSize(sister, size) ? index + 1 : 0;
    count += countLayouts(rules, [...placed, ship], next);
  }
  return count;
}

// The rules' perft: figures counted independently, by brute force and dynamic programming.
describe.each([
  [5, '4:1,3:1,2:1', { any: 9024, corners: 1200, none: 752 }],
  [10, '2:2', { any: 15_626, corners: 14_460, none: 13_952 }],
  [5, '5:3', { any: 20, corners: 2, none: 2 }],
  [4, '4:3', { any: 8, corners: 0, none: 0 }],
])('side %i, fleet %s', (side, fleet, counts) => {
  test.each(Object.entries(counts))('contact %s gives %i layouts', (contact, count) => {
    expect(countLayouts(rulesOf(side, side, fleet, { contact }))).toBe(count);
  });
});

test.each([
  ['3:2,e,v', undefined],
  ['3:1,e,v', 'ship-touches'],
  ['3:1,d,v', 'ship-overlaps'],
  ['3:4,e,v', 'ship-off-board'],
  ['3:0,e,v', 'ship-off-board'],
  ['3:3,d,h', 'ship-off-board'],
  ['4:3,a,h', 'ship-not-available'],
  ['2x3:3,a,h', 'ship-not-available'],
])("beside the brief's first ship, %s gives %s", (ship, code) => {
  const rules = rulesOf(5, 5, '4:1,3:1,2:1');
  expect(checkPlacement(rules, shipsOf('4:1,a,h'), shipsOf(ship)[0])?.code).toBe(code);
});

test('a whole layout lacks no ship', () => {
  const rules = rulesOf(5, 5, '4:1,3:1,2:1');
  expect(checkWholeLayout(rules, shipsOf('4:1,a,h'))).toEqual({
    code: 'ships-left-to-place',
    count: 2,
  });
  expect(checkWholeLayout(rules, shipsOf('4:1,a,h 3:2,e,v 2:3,b,h'))).toBeUndefined();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesOf, shipsOf } from '../../test/games.ts';
import {
  CONTACTS,
  canCoexist,
  checkWholeLayout,
  fitFleet,
  fleetOf,
  isDeadEnd,
  makeFleet,
  PRESETS,
  packFleet,
  placementsOf,
  Random,
  shipSize,
  unwrap,
} from '../index.ts';

test.each([
  [5, '5:3', 'corners'],
  [20, '20:10', 'corners'],
  [20, '4:40', 'corners'],
  [20, '4:50', 'corners'],
  [20, '2:100', 'corners'],
  [20, '1:200', 'corners'],
  [20, '2x2:50', 'corners'],
  [20, '1:100', 'none'],
  [20, '3:133', 'any'],
  [7, '4:1,3:2,2:3,1:4', 'none'],
])('side %i holds %s with contact %s', (side, fleet, contact) => {
  const rules = rulesOf(side, side, fleet, { contact });
  const ships = unwrap(packFleet(rules, { random: new Random(1) }));
  expect(checkWholeLayout(rules, ships)).toBeUndefined();
});

test.each([
  [4, '4:3', 'corners'],
  [5, '6:1', 'corners'],
  [7, '3:9', 'corners'],
  [20, '1:201', 'corners'],
  [20, '1:101', 'none'],
  [10, '4:25', 'any'],
])('side %i provably cannot hold %s with contact %s', (side, fleet, contact) => {
  expect(packFleet(rulesOf(side, side, fleet, { contact })).refusal?.code).toBe(
    'fleet-does-not-fit',
  );
});

test('a search that runs out of work says so', () => {
  expect(packFleet(rulesOf(10, 10, '3:16'), { budget: 1000 }).refusal?.code).toBe(
    'fleet-undecided',
  );
});

test('on small boards it agrees with brute force', () => {
  const fits = (rules, placed = []) =>
    placed.length === rules.fleet.length ||
    placementsOf(rules, rules.fleet[placed.length]).some(
      (ship) =>
        placed.every((other) => canCoexist(rules.contact, ship, other)) &&
        fits(rules, [...placed, ship]),
    );
  const side = fc.integer({ min: 1, max: 5 });
  const size = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(1, 1, 2))
    .map((sides) => shipSize(...sides));
  const fleet = fc.array(size, { minLength: 1, maxLength: 5 }).map(fleetOf);
  fc.assert(
    fc.property(
      fc.record({ rows: side, columns: side, fleet, contact: fc.constantFrom(...CONTACTS) }),
      (rules) => {
        const packed = packFleet(rules);
        if (fits(rules)) expect(checkWholeLayout(rules, unwrap(packed))).toBeUndefined();
        else expect(packed.refusal?.code).toBe('fleet-does-not-fit');
      },
    ),
    { numRuns: 500 },
  );
});

test('a crowded layout still varies with the seed', () => {
  const layoutFor = (seed) =>
    unwrap(packFleet(rulesOf(20, 20, '4:40'), { random: new Random(seed) }))
      .map((ship) => JSON.stringify(ship))
      .sort()
      .join();
  expect(new Set([1, 2, 3].map(layoutFor)).size).toBe(3);
});

test('a legal ship can be a dead end', () => {
  const rules = rulesOf(5, 5, '5:3');
  expect([isDeadEnd(rules, shipsOf('5:2,a,h')), isDeadEnd(rules, shipsOf('5:3,a,h'))]).toEqual([
    true,
    false,
  ]);
});

test.each([
  [10, '5:1,4:1,3:2,2:1'],
  [4, '3:2,2:1'],
  [2, '2:1'],
])('on side %i the Italian fleet is cut to %s', (side, fleet) => {
  expect(makeFleet(fitFleet({ ...PRESETS.italian, rows: side, columns: side }).fleet)).toBe(fleet);
});

test.each([
  ['ship-too-large', rulesOf(3, 3, '4:1'), []],
  ['too-many-cells', rulesOf(3, 3, '2:5'), []],
  ['no-room-apart', rulesOf(3, 3, '3:3'), []],
  ['no-room-together', rulesOf(3, 3, '2x2:2', { contact: 'any' }), []],
  ['no-room-for-ship', rulesOf(3, 3, '3:2'), shipsOf('3:2,a,h')],
  ['no-room-for-rest', rulesOf(1, 5, '1:3'), shipsOf('1:1,b,h')],
])('a fleet that does not fit is told why: %s', (code, rules, placed) => {
  expect(packFleet(rules, { placed }).refusal).toMatchObject({
    code: 'fleet-does-not-fit',
    cause: { code },
  });
});

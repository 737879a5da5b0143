import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules } from '../test/games.ts';
import {
  fleetOf,
  makeFleet,
  makePlacement,
  parseCoordinate,
  parseFleet,
  parsePlacement,
  parseXy,
  placementsOf,
  unwrap,
} from './index.ts';

test.each([
  [parseCoordinate, ' 007 , C ', { row: 6, column: 2 }],
  [parseXy, '\t05   6 ', { row: 6, column: 5 }],
  [parseXy, '-0 0', { row: 0, column: 0 }],
  [parsePlacement, ' 05 : 7 , C , h ', { row: 6, column: 2, rows: 1, columns: 5 }],
  [parsePlacement, '2X3:1,a,H', { row: 0, column: 0, rows: 2, columns: 3 }],
  [parsePlacement, '3x2:1,a,V', { row: 0, column: 0, rows: 3, columns: 2 }],
])('%o reads "%s"', (parse, text, value) => {
  expect(unwrap(parse(text))).toEqual(value);
});

test.each([
  [parseCoordinate, 'a,2', 'row-not-a-number'],
  [parseCoordinate, '1e0,a', 'row-not-a-number'],
  [parseCoordinate, '0x1,a', 'row-not-a-number'],
  [parseCoordinate, '١,a', 'row-not-a-number'],
  [parseCoordinate, '1,aa', 'coordinate-syntax'],
  [parseCoordinate, '1,à', 'coordinate-syntax'],
  [parseCoordinate, '1,a,b', 'coordinate-syntax'],
  [parseXy, '1.0 2', 'coordinate-syntax'],
  [parseXy, '1 2 3', 'coordinate-syntax'],
  [parsePlacement, '3:e,2,v', 'coordinate-syntax'],
  [parsePlacement, '3:1,a', 'coordinate-syntax'],
  [parsePlacement, '3:1,a,x', 'direction-syntax'],
  [parsePlacement, 'x:1,a,h', 'size-syntax'],
  [parsePlacement, '0:1,a,h', 'ship-size'],
  [parsePlacement, '1,a,h', 'placement-syntax'],
  [parseFleet, '4', 'fleet-syntax'],
  [parseFleet, '4:-1', 'fleet-syntax'],
  [parseFleet, '4:0', 'fleet-empty'],
  [parseFleet, '21:1', 'ship-size'],
  [parseFleet, '1:99999999999999999999', 'fleet-too-many'],
])('%o refuses "%s" with %s', (parse, text, code) => {
  expect(parse(text).refusal?.code).toBe(code);
});

test('a fleet is written largest first, with sizes merged and empty ones left out', () => {
  expect(makeFleet(unwrap(parseFleet('2:1, 5:1,3x2:1,2:2,4:0')))).toBe('2x3:1,5:1,2:3');
});

test('fleets and placements read back as they were written', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      expect(unwrap(parseFleet(makeFleet(rules.fleet)))).toEqual(fleetOf(rules.fleet));
      const ships = placementsOf(rules, rules.fleet[0]);
      expect(ships.map((ship) => unwrap(parsePlacement(makePlacement(ship))))).toEqual(ships);
    }),
  );
});

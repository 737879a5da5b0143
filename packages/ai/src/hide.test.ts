import {
  checkWholeLayout,
  makePlacement,
  PRESETS,
  parseFleet,
  parsePlacement,
  Random,
  unwrap,
} from '@battleship/engine';
import { expect, test } from 'vitest';
import { computerFleet } from './computer.ts';
import { hideUniformly } from './hide.ts';

const rulesOf = (side, fleet) => ({
  ...PRESETS.italian,
  rows: side,
  columns: side,
  fleet: unwrap(parseFleet(fleet)),
});

test("the 1,200 layouts of the brief's 5×5 are equally likely", () => {
  const rules = rulesOf(5, '4:1,3:1,2:1');
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const level = ['easy', 'medium', 'hard'][seed % 3];
    const layout = computerFleet(level, rules, seed).map(makePlacement).join();
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  expect(counts.size).toBe(1200);
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0);
  // The 99.9th percentile for 1,199 degrees of freedom.
  expect(chiSquare).toBeLessThan(1356);
});

test('ships already placed stay where they are', () => {
  const rules = rulesOf(5, '4:1,3:1,2:1');
  const placed = [unwrap(parsePlacement('3:2,e,v'))];
  const ships = unwrap(hideUniformly(rules, new Random(1), placed));
  expect([ships[0], checkWholeLayout(rules, ships)]).toEqual([placed[0], undefined]);
});

test('a fleet too crowded to sample is searched for, and an impossible one refused', () => {
  const crowded = rulesOf(20, '4:40');
  expect(checkWholeLayout(crowded, unwrap(hideUniformly(crowded, new Random(1))))).toBeUndefined();
  expect(hideUniformly(rulesOf(4, '4:3'), new Random(1)).refusal?.code).toBe('fleet-does-not-fit');
});

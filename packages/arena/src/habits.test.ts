import {
  checkWholeLayout,
  PRESET_NAMES,
  PRESETS,
  parseFleet,
  Random,
  unwrap,
} from '@battleship/engine';
import { expect, test } from 'vitest';
import { gapBetween, HABITS, hide, isAlongBorder } from './habits.ts';
import { estimateOf } from './statistics.ts';

const layoutsOf = (habit, rules, length) =>
  Array.from({ length }, (_, seed) => hide(habit, rules, new Random(seed)));

test.each(HABITS)('%s gives legal layouts under every preset and on a full board', (habit) => {
  const full = { ...PRESETS.italian, rows: 5, columns: 5, fleet: unwrap(parseFleet('5:3')) };
  for (const rules of [...PRESET_NAMES.map((name) => PRESETS[name]), full]) {
    for (const ships of layoutsOf(habit, rules, 3))
      expect(checkWholeLayout(rules, ships)).toBeUndefined();
  }
});

test('border lays every ship lengthwise on an edge', () => {
  const rules = PRESETS.classic;
  expect(
    layoutsOf('border', rules, 50)
      .flat()
      .filter((ship) => !isAlongBorder(rules, ship)),
  ).toEqual([]);
  expect(isAlongBorder(rules, { row: 0, column: 4, rows: 3, columns: 1 })).toBe(false);
  expect(isAlongBorder(rules, { row: 9, column: 4, rows: 1, columns: 3 })).toBe(true);
});

test('clustered ships lie nearer each other than uniform ones, and those that keep apart further', () => {
  const [clustered, uniform, apart] = ['clustered', 'uniform', 'apart'].map((habit) => {
    const gaps = layoutsOf(habit, PRESETS.classic, 50).map(([a, b]) => gapBetween(a, b));
    return estimateOf(gaps).mean;
  });
  expect(clustered).toBeLessThan(uniform - 1);
  expect(apart).toBeGreaterThan(uniform + 1);
});

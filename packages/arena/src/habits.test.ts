import {
  cellsOf,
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

const ringOf = ({ row, column }) => Math.min(row, column, 9 - row, 9 - column);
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

test('the habits that forbid something keep to it', () => {
  const touch = (ships) => ships.some((a) => ships.some((b) => a !== b && gapBetween(a, b) < 1));
  for (const habit of ['no-touch', 'people-no-touch']) {
    expect(layoutsOf(habit, PRESETS.classic, 20).filter(touch)).toEqual([]);
  }
  const inland = layoutsOf('inland', PRESETS.classic, 20).flat().flatMap(cellsOf);
  expect(inland.filter((at) => ringOf(at) === 0)).toEqual([]);
});

test('people cover the rings from the edge as often as the data says', () => {
  // Per cent of fleets on a cell, times the ring's cells. The edge is 4 corners and 32 others.
  const expected = [4 * 17.5 + 32 * 18.6, 28 * 16.8, 20 * 15.5, 12 * 15.4, 4 * 15.9];
  const fleets = layoutsOf('people', PRESETS.classic, 400).map((ships) => ships.flatMap(cellsOf));
  for (const [ring, sum] of expected.entries()) {
    const { mean, error } = estimateOf(
      fleets.map((cells) => cells.filter((at) => ringOf(at) === ring).length),
    );
    expect(Math.abs(mean - sum / 100)).toBeLessThan(3.5 * error);
  }
});

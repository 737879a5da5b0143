// Guards of a few games each. `pnpm series` settles the figures.
import { PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { ENEMIES } from '../../test/enemies.ts';
import { learner, playSeries } from '../../test/series.ts';
import { heatMapsOf, remember } from '../index.ts';

const rules = PRESETS.classic;

function meanShots(name, series) {
  const { enemy, from, side } = ENEMIES[name];
  const counted = Array.from({ length: series }, (_, seed) =>
    playSeries(rules, [learner(rules), enemy(rules, seed)], from + 3, seed).slice(from - 1),
  ).flat();
  return counted.reduce((sum, { shots }) => sum + shots[side], 0) / counted.length;
}

// Without memory, each of these takes about 44 shots.
test.each([
  ['same', 1, 20],
  ['three', 1, 27],
  ['smallest', 3, 39],
  ['left', 2, 38],
  ['early', 3, 42],
])('learns the enemy %s', (name, series, most) => {
  expect(meanShots(name, series)).toBeLessThan(most);
});

test('gives up a fleet that is no longer laid', () => {
  expect(meanShots('bluff', 3)).toBeLessThan(50);
});

test('hides from a hunt in a fixed order, which would otherwise take about 51 shots', () => {
  expect(meanShots('order', 2)).toBeGreaterThan(57);
});

test('shows that it expects a dodger away from where its ships have been', () => {
  const { enemy } = ENEMIES.hits;
  let memory;
  const learn = (view) => {
    memory = remember(memory, view);
  };
  playSeries(rules, [{ ...enemy(rules, 0), learn }, enemy(rules, 0)], 20, 0);
  const { games, hiding, expected } = heatMapsOf(memory, rules);
  const atFirst = heatMapsOf(undefined, rules).expected;
  const rise = (isUsed) =>
    expected.reduce(
      (sum, chance, cell) => sum + (hiding[cell] > 0.17 === isUsed ? chance - atFirst[cell] : 0),
      0,
    );
  expect(games).toBe(20);
  expect(rise(true)).toBeLessThan(-1);
  expect(rise(false)).toBeGreaterThan(1);
});

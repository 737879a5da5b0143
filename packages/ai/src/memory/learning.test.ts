// Guards of a few games each. `pnpm series` settles the figures.
import { PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { ENEMIES } from '../../test/enemies.ts';
import { learner, playSeries } from '../../test/series.ts';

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
])('learns the enemy %s', (name, series, most) => {
  expect(meanShots(name, series)).toBeLessThan(most);
});

test('gives up a fleet that is no longer laid', () => {
  expect(meanShots('bluff', 3)).toBeLessThan(50);
});

test('hides from a hunt in a fixed order, which would otherwise take about 51 shots', () => {
  expect(meanShots('order', 2)).toBeGreaterThan(57);
});

import { PRESET_NAMES, PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { playHeat } from './heat.ts';
import { estimateOf } from './statistics.ts';

async function meanShots(rules, habit, level, games) {
  const match = { rules, habit, games, seed: 1 };
  const { shots } = await playHeat(match, {
    entrant: { name: level, level },
    first: 0,
    end: games,
  });
  return estimateOf(shots).mean;
}

test('over the four presets, the levels are in order', async () => {
  const means = [];
  for (const level of ['easy', 'medium', 'hard']) {
    const each = await Promise.all(
      PRESET_NAMES.map((name) => meanShots(PRESETS[name], 'uniform', level, 40)),
    );
    means.push(estimateOf(each).mean);
  }
  expect(means).toEqual(means.toSorted((a, b) => b - a));
});

import { LEVELS, PRESET_NAMES, PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { askLevel, playBatch } from './batch.ts';
import { estimateOf } from './statistics.ts';

async function meanShots(rules, habit, level, games) {
  const ask = (question) => askLevel(level, question);
  const { turns } = await playBatch(
    { rules, habit, games, seed: 1 },
    { first: 0, end: games },
    ask,
  );
  return estimateOf(turns).mean;
}

test('over the presets, the levels are in order', async () => {
  const means = [];
  for (const level of LEVELS) {
    const each = [];
    for (const name of PRESET_NAMES)
      each.push(await meanShots(PRESETS[name], 'uniform', level, 40));
    means.push(estimateOf(each).mean);
  }
  expect(means).toEqual(means.toSorted((a, b) => b - a));
});

test.each([
  ['border', 35, 46],
  ['apart', 42, 44],
  ['clustered', 40, 44],
])('the expert notices the habit %s from its own shots', async (habit, expert, hard) => {
  expect(await meanShots(PRESETS.classic, habit, 'expert', 40)).toBeLessThan(expert);
  expect(await meanShots(PRESETS.classic, habit, 'hard', 40)).toBeGreaterThan(hard);
});

test("the expert's fleets take a density shooter longer", async () => {
  const [uniform, hidden] = await Promise.all(
    ['uniform', 'expert'].map((habit) => meanShots(PRESETS.classic, habit, 'hard', 300)),
  );
  expect(hidden - uniform).toBeGreaterThan(1);
});

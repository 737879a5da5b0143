// Guards of a few games each. `pnpm --filter @battleship/cli strength` settles the figures.
import { computerShots } from '@battleship/ai';
import { PRESETS, Random, Target } from '@battleship/engine';
import { expect, test } from 'vitest';
import { hide } from './habits.ts';
import { estimateOf } from './statistics.ts';

function meanShots(level, rules, habit, games) {
  const shots = Array.from({ length: games }, (_, seed) => {
    const target = new Target(rules, { ...rules, ships: hide(habit, rules, new Random(seed)) });
    while (!target.isDefeated) target.fire(computerShots(target.chart, level, seed)[0]);
    return target.chart.shots.length;
  });
  return estimateOf(shots).mean;
}

// The benchmark's mean over these presets. The next weaker level is about three shots above, or more.
test.each([
  ['medium', 54.0],
  ['hard', 50.6],
  ['expert', 47.7],
])('%s is as strong as its benchmark says', (level, benchmark) => {
  const means = ['italian', 'slagskip', 'russian'].map((name) =>
    meanShots(level, PRESETS[name], 'uniform', 40),
  );
  // Two standard errors.
  expect(estimateOf(means).mean).toBeLessThan(benchmark + 1.3);
});

// A shooter that reads no habit needs 47 shots or more for each of these.
test.each([
  ['border', 35],
  ['apart', 40],
  ['clustered', 40],
])('the expert notices the habit %s from its own shots', (habit, most) => {
  expect(meanShots('expert', PRESETS.classic, habit, 15)).toBeLessThan(most);
});

test("the expert's fleets take a density shooter longer than the 44.8 shots of uniform ones", () => {
  expect(meanShots('hard', PRESETS.classic, 'expert', 150)).toBeGreaterThan(46.2);
});

import { expect, test } from 'vitest';
import { measurementsOf } from './measurement.ts';
import { mergeTiming, noTiming, recordMove, timePerMove } from './timing.ts';

const tally = (name, turns, fault) => ({ name, turns, timing: noTiming(), fault });

test('each shooter is compared, game by game, with the first that finished', () => {
  const fault = { code: 'hung', game: 0, detail: '' };
  const [out, first, second] = measurementsOf([
    tally('out', [], fault),
    tally('a', [2, 4, 4, 10]),
    tally('b', [1, 3, 3, 9]),
  ]);
  expect(out).toEqual({ name: 'out', fault });
  expect(first).toMatchObject({
    mean: 5,
    error: Math.sqrt(3),
    median: 4,
    worst: 10,
    difference: null,
  });
  expect(first.histogram).toEqual([0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 1]);
  expect(second.difference).toEqual({ against: 'a', mean: -1, error: 0 });
});

test('the 99th percentile of merged timings is right to within a bin', () => {
  const [all, odd] = [noTiming(), noTiming()];
  for (let time = 1; time <= 200; time++)
    recordMove(time % 2 ? odd : all, time === 200 ? 5000 : time);
  mergeTiming(all, odd);
  const { mean, p99, worst } = timePerMove(all);
  expect([mean, worst]).toEqual([124.5, 5000]);
  expect(p99).toBeGreaterThanOrEqual(198);
  expect(p99).toBeLessThan(198 * 1.05);
});

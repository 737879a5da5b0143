import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { chargeFor } from '../src/process/clock.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  vi.resetModules();
});

test('the clock runs slow on a busy machine, and skips a suspension', () => {
  expect([0, 1, 4, 1000].map((load) => chargeFor(20, load))).toEqual([20, 20, 5, 2]);
  expect(chargeFor(3_600_000, 0)).toBe(250);
});

test.each([
  ['runs out on an idle machine', 0, undefined],
  ['is stretched on a busy one', 1000, 'answer'],
])('the time for an answer %s', async (_, load, expected) => {
  vi.spyOn(os, 'loadavg').mockReturnValue([load]);
  syncBuiltinESMExports();
  // The module remembers the last load that it read.
  const { within } = await import('../src/process/clock.ts');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const answer = within(1, new Promise((resolve) => setTimeout(resolve, 5000, 'answer')));
  for (let second = 0; second < 6; second++) {
    await vi.advanceTimersByTimeAsync(1000);
    await new Promise(setImmediate);
  }
  expect(await answer).toBe(expected);
});

test.each([
  ['idle', { idle: 900, user: 100, sys: 0 }, 20],
  ['busy', { idle: 10, user: 900, sys: 90 }, 5],
])('Windows, which has no load average, is found %s by its cores', async (_, times, charged) => {
  vi.spyOn(os, 'cpus').mockReturnValue([{ times }]);
  syncBuiltinESMExports();
  const clock = await import('../src/process/clock.ts');
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  expect(clock.chargeFor(20)).toBe(charged);
});

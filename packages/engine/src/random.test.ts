import { expect, test } from 'vitest';
import { MAX_SEED, Random } from './index.ts';

test('a seed, a purpose and an index each give a stream of their own, and always the same one', () => {
  const streams = [[0], [1], [2 ** 32], [MAX_SEED], [0, 'shot'], [0, 'fleet'], [0, 'shot', 1]];
  const draw = () => streams.map((stream) => new Random(...stream).word());
  expect(new Set(draw()).size).toBe(streams.length);
  expect(draw()).toEqual(draw());
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const counts = new Array(10).fill(0);
  for (let seed = 0; seed < 20_000; seed++) counts[new Random(seed).below(10)]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  // The 99.9th percentile for nine degrees of freedom.
  expect(chiSquare).toBeLessThan(27.9);
});

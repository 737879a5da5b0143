import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf, MAX_LINE } from './lines.ts';

const read = (chunks) => Readable.from(linesOf(Readable.from(chunks))).toArray();

test('the lines are the same however the bytes arrive', async () => {
  const bytes = Buffer.from('\ufeffsalva però\r\n\r\n1,a\r2,b\n⚓');
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(bytes.length)), async (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      const chunks = ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
      expect(await read(chunks)).toEqual(['salva però', '', '1,a', '2,b', '⚓']);
    }),
  );
});

test('of a line beyond the limit, just enough is kept to show that it was', async () => {
  const chunk = Buffer.from('x'.repeat(MAX_LINE));
  const lines = await read([chunk, Buffer.from('\n'), chunk, chunk, chunk, Buffer.from('\nquit')]);
  expect(lines.map((line) => line.length)).toEqual([MAX_LINE, MAX_LINE + 1, 4]);
});

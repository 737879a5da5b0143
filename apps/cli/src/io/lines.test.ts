import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf, MAX_LINE } from './lines.ts';

const read = (chunks) => Readable.from(linesOf(Readable.from(chunks))).toArray();

const TEXT = '\ufeffsalva però\r\n\r\n1,a\r2,b\n⚓';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-16LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
])('the lines of %s are the same however the bytes arrive', async (_, bytes) => {
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(bytes.length)), async (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      const chunks = ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
      expect(await read(chunks)).toEqual(['salva però', '', '1,a', '2,b', '⚓']);
    }),
    { examples: [[[1]], [[0, 1, 2]]] },
  );
});

test('a first line of one byte is given without waiting for more', async () => {
  const input = new PassThrough();
  input.write('\n');
  expect((await linesOf(input).next()).value).toBe('');
  expect(await read([Buffer.from('?')])).toEqual(['?']);
});

test('of a line beyond the limit, just enough is kept to show that it was', async () => {
  const chunk = Buffer.from('x'.repeat(MAX_LINE));
  const lines = await read([chunk, Buffer.from('\n'), chunk, chunk, chunk, Buffer.from('\nquit')]);
  expect(lines.map((line) => line.length)).toEqual([MAX_LINE, MAX_LINE + 1, 4]);
});

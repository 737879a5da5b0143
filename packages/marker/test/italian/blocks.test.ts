import { expect, test } from 'vitest';
import { parseBlocks } from '../../src/briefs/italian/model/blocks.ts';

test("the end of the board in the brief's prose is read as a board and a list", () => {
  const prose =
    '  abcdefghij\n09..*.....+.\n10.o........ Navi non affondate: 1 da 4 3 da 3 3 da 2\n';
  expect(parseBlocks(prose)).toMatchObject([
    { kind: 'board', grid: ['..*.....+.', '.o........'] },
    {
      kind: 'list',
      counts: [
        [4, 1],
        [3, 3],
        [2, 3],
      ],
    },
  ]);
});

// A pattern that can split these in two ways at each step would never finish.
test.each([
  ['bars', `1${'|'.repeat(200)}1`],
  ['numbers run together', `Navi: 1${'da111'.repeat(55)}x`],
  ['counts', `${'11 da 11 '.repeat(30)}x`],
])('a long line of %s is a message', (_, line) => {
  expect(parseBlocks(line)).toEqual([{ kind: 'message', text: line }]);
});

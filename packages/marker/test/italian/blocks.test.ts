import { BUILT_IN } from '@battleship/assignment';
import { expect, test } from 'vitest';
import { Dialogue } from '../../src/briefs/italian/model/dialogue.ts';

const dialogue = new Dialogue(BUILT_IN.it);
const parseBlocks = (output) => dialogue.read(output);

test("the end of the board in the brief's prose is read as a board and a list", () => {
  const prose =
    '  abcdefghij\n09..*.....+.\n10.o........ Navi non affondate: 1 da 4 3 da 3 3 da 2\n';
  expect(parseBlocks(prose)).toMatchObject([
    { kind: 'board', text: '  abcdefghij\n09..*.....+.\n10.o........' },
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

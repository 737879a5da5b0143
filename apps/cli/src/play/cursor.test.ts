import { cellName } from '@battleship/session';
import { expect, test } from 'vitest';
import { parseCellNames } from './cursor.ts';

const read = (text) => parseCellNames(text).map(cellName).join(' ');

test.each(['e6', 'E6', 'E 6', '6e', '6,e', 'e,6', '6 E', 'e-6', 'e06', 'e6 '])(
  '"%s" is E6',
  (text) => {
    expect(read(text)).toBe('E6');
  },
);

test('a salvo may mix the forms', () => {
  expect(read('a1 2b; c 3, 10,d')).toBe('A1 B2 C3 D10');
});

test.each(['e', '6', '6 6', 'ee6', 'e6e', 'e6 7', 'é6', 'quit'])('"%s" names no cell', (text) => {
  expect(read(text)).toBe('');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, start } from '../test/games.ts';
import {
  Board,
  boardStringOf,
  fleetOfShips,
  makePlacement,
  PRESETS,
  play,
  RefusalError,
  SAMPLE_LEVELS,
  setupOf,
  winnerOf,
} from './index.ts';

const shipsIn = (text) => new Board(text).ships.map(makePlacement).join(' ');

test.each(Object.entries(SAMPLE_LEVELS))('sample %s holds the Slagskip fleet', (_, level) => {
  const board = new Board(level);
  expect(fleetOfShips(board.ships)).toEqual(PRESETS.slagskip.fleet);
  expect(board.toString()).toBe(level);
});

test.each([
  ['one blob with one split', SAMPLE_LEVELS[3], '2:4,c,H 3:5,d,H 4:6,e,H 3:7,d,H 2x3:8,b,H'],
  ['the largest rectangle first', 'XXX|X..|X..|X..', '4:1,a,V 2:1,b,H'],
  ['a tie by reading order', 'XX|X.', '2:1,a,H 1:2,a,H'],
  ['no ship across two letters', 'AABB|', '2:1,a,H 2:1,c,H'],
  ['a damaged ship as one', 'XxX|', '3:1,a,H'],
])('splits %s', (_, text, ships) => {
  expect(shipsIn(text)).toBe(ships);
});

test.each([
  'XX.|..x',
  'XX.\n..x\n',
  '\ufeffXX.\r\n..x\r\n\r\n',
  ' "XX.|..x" ',
  '| XX. |\n| ..x |',
  '“XX.|..x”',
  'XX~|~~x',
  'X X .\n. . x',
  'X\tX\t.\r\n.\t.\tx\r\n',
  'X|X|.\n.|.|x',
  '| X | X | . |\n| . | . | x |',
  '| X X ~ |\n| ~ ~ x |',
  'X X . | . . x',
  '"XX." +\n  "..x";',
  'static final String LEVEL = "XX.\\n"\n + "..x\\n";',
  '```\nXX.\n..x\n```',
])('%j reads like the clean form', (text) => {
  expect(new Board(text).toString()).toBe('XX.|..x');
});

test.each([
  ['. X X . . . . . .', '.XX......'],
  ['".XX" +\n"..." +\n"...";', '.XX......'],
  ['".XX.." + "....";', '.XX......'],
  ['  abc\n01.XX\n02...\n03...', '.XX......'],
  ['posiziona>   abc\n01.XX\n02...\n03...\nNavi rimanenti:\n1 da 3\nposiziona> ', '.XX......'],
  ['X|X|.|.', 'X|X|.|.'],
  ['OO|X.', 'OOX.'],
  ['XX|XO', 'XXXO'],
])('%j is the board %s', (text, clean) => {
  expect(new Board(text).toString()).toBe(clean);
});

test.each([
  ['any', 5],
  ['corners', 1],
  ['none', 1],
])('with contact %s, a block of 3×6 is %i ship(s)', (contact, count) => {
  expect(Board.parseUnder(contact, 'XXXXXX.|XXXXXX.|XXXXXX.').value.ships).toHaveLength(count);
});

test.each([
  ['XXO|OOO', { code: 'board-string-no-sea' }],
  ['X\tX\t\n\tX\tX', { code: 'board-string-no-sea' }],
  ['|X| | |\n| | |X|\n| |X| |', { code: 'board-string-no-sea' }],
  ['XXo|ooo', { code: 'board-string-no-sea' }],
  ['  ab\n01Xo\n02..', { code: 'board-string-character', character: 'o', position: 2, row: 1 }],
  ['XX...... ........', { code: 'board-string-character', character: ' ', position: 9 }],
  ['X\t\tX\nX\t\tX', { code: 'board-string-character', character: '\t', row: 1 }],
  ['X|.|.\nX|.', { code: 'board-string-ragged', row: 2, length: 2, expected: 3 }],
  ['X....', { code: 'board-string-length', length: 5 }],
  ['', { code: 'board-string-nothing-afloat', length: 0 }],
  ['X.?.', { code: 'board-string-character', character: '?', position: 3 }],
  ['X.|.ø', { code: 'board-string-character', character: 'ø', position: 2, row: 2 }],
  ['X.|...', { code: 'board-string-ragged', row: 2, length: 3, expected: 2 }],
  ['x...', { code: 'board-string-nothing-afloat', length: 4 }],
  ['X'.repeat(441), { code: 'board-size', rows: 21 }],
  ['X'.repeat(5000), { code: 'board-string-too-long' }],
])('refuses bad string %#', (text, refusal) => {
  expect(Board.parse(text).refusal).toMatchObject(refusal);
  expect(() => new Board(text)).toThrow(RefusalError);
});

test('any board with a ship afloat reads back from its string', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const owner = winnerOf(game) ?? 2;
      const text = boardStringOf(game, owner);
      const { value: board } = Board.parseUnder(setupOf(game).rules.contact, text);
      expect(board.toString()).toBe(text);
      expect(play(start(setupOf(game).rules), { type: 'bring', player: 1, board }).ok).toBe(true);
    }),
  );
});

test('parse takes no notice of what `map` passes after the string', () => {
  const block = 'XXXXXX.|XXXXXX.|XXXXXX.';
  expect([block, block].map(Board.parse)).toEqual([Board.parse(block), Board.parse(block)]);
  expect(Board.parse(block)).toEqual(Board.parseUnder('any', block));
});

import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { BRIEF, PLACED, sandbox } from './run.ts';

const fixture = (name) => fileURLToPath(new URL(`fixtures/boards/${name}.txt`, import.meta.url));
const placesIn = (save) =>
  JSON.parse(save).players.map(({ ships }) => ships.map(({ place }) => place).sort());

test.each([
  ['spaced', 5, ['2:1,d,V', '3:4,a,H']],
  ['java', 5, ['2:1,d,V', '3:4,a,H']],
  ['bars', 4, ['2:1,d,V', '2:4,a,H']],
])('the %s board is read as its writer meant it', (name, side, places) => {
  const { run, read } = sandbox();
  run(['slagskip', '--board1', fixture(name)], 'save s\n');
  expect(JSON.parse(read('s')).rules).toMatchObject({ rows: side, columns: side });
  expect(placesIn(read('s'))[0]).toEqual(places);
});

test('a board with O for sea is refused, saying how sea is written', () => {
  const { status, stdout, stderr } = sandbox().run(['slagskip', '--board1', fixture('o-for-sea')]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/o-for-sea.txt: .*sea.*\./);
});

test("a ship with as many cells as Slagskip's fleet stays one ship where ships may not touch", () => {
  const { run, read } = sandbox();
  run(['-n', '3x6:1', '--computer-fleet', '3x6:3,f,V'], '3x6:1,b,H\nsalva first\n');
  const [one, two] = run(['boards', 'first']).stdout.split('\n');
  run(['slagskip', '--rules', 'italian', '--board1', one, '--board2', two], 'save second\n');
  expect(placesIn(read('second'))).toEqual([['3x6:1,b,H'], ['3x6:3,f,V']]);
});

test('`boards` gives strings and files that start the same position', () => {
  const { run, path } = sandbox();
  run(BRIEF, `${PLACED}1,a\nsalva first\n`);
  const boards = run(['boards', 'first']).stdout;
  expect(boards).toBe('XXXX.....X.XX.X....X.....\nx...XX...XX...XX.XX......\n');
  const [one, two] = boards.split('\n');
  mkdirSync(path('my boards'));
  writeFileSync(path('my boards/two.txt'), `\ufeff"${two}"\r\n`, 'utf16le');
  run(['slagskip', '--board1', one, '--board2', 'my boards/two.txt'], 'save second\n');
  expect(run(['boards', 'second']).stdout).toBe(boards);
});

test("a board not given is random, and of the other's size", () => {
  const { run } = sandbox();
  run(['slagskip', '--board2', 'XX...|.....|.....'], 'save s\n');
  expect(run(['boards', 's']).stdout).toMatch(/^([.A-Z]{5}\|){2}[.A-Z]{5}\nXX\.\.\.\|/);
});

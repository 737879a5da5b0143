import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runInProcess } from './in-process.ts';
import { BRIEF, PLACED, SAMPLES, SMALL, sandbox } from './run.ts';

test.each([
  ['-r 21', '-r: "21" is not a whole number from 1 to 20'],
  ['-c 1e1', '-c: "1e1"'],
  ['-r', '-r: a value is missing'],
  ['-n 4', '"4" is not size:count'],
  ['-r 4 -c 4 -n 4:3', 'does not fit'],
  ['-r 10 -c 10 -n 3:16', 'neither place the fleet nor prove'],
  ['-r 1 -c 1', 'does not fit'],
  ['--rules chess', 'italian, slagskip, classic, russian'],
  ['--level admiral', '--level: "admiral"'],
  ['--seed -1', '--seed: "-1"'],
  ['--no-announce', 'always announces'],
  ['--computer-fleet 5:1,a,h', '--computer-fleet: 4 ships are left'],
  ['--computer-shots 11,a', 'off the board'],
  ['--board1 1', '--board1: this option belongs to the other dialogue'],
  ['--lang xx', 'en, it, nb'],
  ['--lang it -l nothing', 'impossibile leggere "nothing"'],
  ['--lang it slagskip --lang nb -l nothing', 'kan ikke lese'],
  ['slagskip --salvo', 'announced; add --announce'],
  ['--rules russian --salvo', 'add --no-fire-again'],
  ['--frobnicate', '--frobnicate'],
  ['slagship', "unknown command or argument 'slagship'"],
  ['slagskip --board1 X....', 'length 5'],
  ['slagskip --board2 X.?.', 'position 3'],
  ['slagskip --board1 1 --board2 X...', "--board2: the board must be of the game's size, 10×10"],
  ['-l .', 'it is a folder'],
  ['-l /dev/null', 'empty'],
  ['-l /dev/zero', 'at most 1 MB'],
  ['boards', "missing required argument 'save'"],
])('%s is refused in one line, with status 2', async (args, cause) => {
  const { status, stdout, stderr } = await runInProcess(args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^battleship: .*\n$/);
  expect(stderr).toContain(cause);
});

test('the bundle ends with that status and message', async () => {
  expect(sandbox().run(['-r', '21'])).toEqual(await runInProcess(['-r', '21']));
});

const LONG = 'x'.repeat(50_000);

test.each([
  ['a number', ['-r', LONG]],
  ['a choice', ['--level', LONG]],
  ['a language', ['--lang', LONG]],
  ['a list', ['--computer-shots', LONG]],
  ['an unknown option', [`--${LONG}`]],
  ['a stray argument', [LONG]],
  ['a path', ['-l', LONG]],
  ["a save's key", ['-l', 'key']],
])('an error quotes at most a line of %s', async (_, args) => {
  const { path } = sandbox();
  const save = { format: 'battleship-save', version: 1, dialogue: 'italian', seed: 1 };
  const rules = { rows: 1, columns: 1, fleet: '1:1', contact: 'any', announce: true };
  writeFileSync(
    path('key'),
    JSON.stringify({ ...save, rules: { ...rules, fireAgain: false, [LONG]: 1 } }),
  );
  const { stderr } = await runInProcess(args.map((arg) => (arg === 'key' ? path(arg) : arg)));
  expect(stderr).toMatch(/^battleship: (?=.*x…).{1,180}\n$/);
});

test('a save opens in either command, ignoring game options, even bad ones', () => {
  const { run } = sandbox();
  run(BRIEF, `${PLACED}1,a\nsalva it\n`);
  run(SAMPLES, '2 2\nsave no\n');
  const noise = ['-r', '99', '-n', 'x', '--level', '?', '--board1', '?', '--seed', 'x', '-c'];
  for (const [name, opening] of [
    ['it', '  abcde\n01+....\n'],
    ['no', "Player Two's turn:\n"],
  ]) {
    const plain = run(['-l', name]);
    expect(plain.stdout.slice(0, opening.length)).toBe(opening);
    expect(run([...noise, '-l', name])).toEqual(plain);
    expect(run(['slagskip', '-l', name, ...noise])).toEqual(plain);
  }
  expect(run(['-l', 'it', '--lang', 'en']).stdout).toContain('Ships afloat:\n1 of 2\n');
});

test.each(['easy', 'medium', 'hard', 'expert'])(
  'at level %s a seed gives the same bytes, also across a save and load',
  (level) => {
    const { run } = sandbox();
    const args = ['--level', level, '--seed', '11'];
    const [before, after] = ['casuale\n1,a\n2,b\n3,c\n', '4,d\n5,e\n6,f\n7,g\nspia\n'];
    const whole = run(args, before + after).stdout;
    const first = run(args, `${before}salva half\n`).stdout.slice(0, -'gioca> '.length);
    const second = run(['-l', 'half'], after).stdout;
    expect(first + second.slice(second.indexOf('gioca> ') + 'gioca> '.length)).toBe(whole);
  },
);

test('without a seed the computer hides its fleet anew', () => {
  const { run } = sandbox();
  const fleet = () => run([], 'casuale\nspia\n').stdout.split('gioca> ')[1];
  expect(fleet()).not.toBe(fleet());
});

test("a preset's fleet loses its largest ships until it fits", () => {
  expect(sandbox().run(['-c', '4', '-r', '4']).stdout).toContain('rimanenti:\n1 da 2\n2 da 3\npos');
});

test("the Italian dialogue announces sinkings under Slagskip's rules, and sorts a wide ship by its cells", () => {
  const { run, read } = sandbox();
  expect(run(['--rules', 'slagskip'], 'casuale\nsalva s\n').stdout).toContain('1 da 4\n1 da 2x3\n');
  expect(JSON.parse(read('s')).rules).toMatchObject({ announce: true, contact: 'any' });
});

test('colour adds escape codes and nothing else', () => {
  const { run } = sandbox();
  const [plain, coloured] = [[], ['--color']].map(
    (flag) => run([...SMALL, '--seed', '1', ...flag], `${PLACED}1,a\n`).stdout,
  );
  expect(coloured).not.toBe(plain);
  expect(coloured.replace(/\p{Cc}\[\d+m/gu, '')).toBe(plain);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SMALL, sandbox } from './run.ts';

const withoutTimes = (json) =>
  JSON.parse(json, (key, value) => (key === 'msPerMove' ? undefined : value));

test("the result does not depend on the thread count, for our levels or the manual's shooter", () => {
  const { run, path } = sandbox();
  const manual = readFileSync(new URL('../../../docs/arena.md', import.meta.url), 'utf8');
  writeFileSync(path('mine.mjs'), manual.split('```js\n')[1].split('```')[0]);
  const [one, three] = ['1', '3'].map((threads) => {
    const args = ['easy', 'mine.mjs', 'expert', '--games', '45', '--threads', threads, '--json'];
    return withoutTimes(run(['arena', ...SMALL, ...args, '--timeout', '100']).stdout);
  });
  expect(three).toEqual(one);
  const [easy, mine] = one.shooters;
  expect(easy.histogram.reduce((sum, games) => sum + games)).toBe(45);
  expect(mine.difference).toMatchObject({
    against: 'easy',
    mean: expect.closeTo(mine.mean - easy.mean),
  });
  expect(mine.mean).toBeLessThan(easy.mean);
});

test('a faulty shooter is named with its fault, and the others play on', () => {
  const { run, path } = sandbox();
  const shooters = {
    'syntax.mjs': ['export default (', 'could not be loaded: SyntaxError'],
    'nothing.mjs': ['export const shoot = 1', 'could not be loaded: TypeError: its default export'],
    'throws.mjs': [
      'export default () => { throw new Error("\\x1b[2J") }',
      'threw in game 0: Error: ^[[2J',
    ],
    'exits.mjs': [
      'export default () => process.exit(3)',
      'brought its thread down in game 0: exit status 3',
    ],
    'text.mjs': ['export default () => "1,a"', 'gave something other than { row, column }'],
    'wide.mjs': ['export default () => ({ row: 0, column: 5 })', 'fired off the board in game 0'],
    'twice.cjs': [
      'module.exports = ({ marks }) => { marks.fill("unknown"); console.log("hi"); return { row: 0, column: 0 } }',
      'fired at a cell twice',
    ],
  };
  for (const [name, [source]] of Object.entries(shooters)) writeFileSync(path(name), source);
  const args = [...SMALL, ...Object.keys(shooters), 'hard', '--games', '5', '--timeout', '100'];
  const { status, stdout, stderr } = run(['arena', ...args]);
  expect(status).toBe(1);
  for (const [name, [, fault]] of Object.entries(shooters))
    expect(stderr).toContain(`${name} ${fault}`);
  expect(stdout).toMatch(/^hard +\d+\.\d\d ± .*\n\nhard: games by shots taken\n.*#/m);
  expect(stdout).not.toMatch(/^hi$/m);
});

test.each([
  ['loops', 'export default () => { for (;;); }'],
  ['never resolves', 'export default () => new Promise(() => {})'],
])('a shooter that %s is stopped', (_, source) => {
  const { run, path } = sandbox();
  writeFileSync(path('slow.mjs'), source);
  const { status, stdout } = run(['arena', 'slow.mjs', '--games', '1', '--timeout', '1', '--json']);
  expect([status, JSON.parse(stdout).shooters]).toEqual([
    1,
    [{ name: 'slow.mjs', fault: { code: 'hung', game: 0, detail: '1 s' } }],
  ]);
});

test.each([
  [['admiral'], 'admiral: neither a level'],
  [['--habit', 'corner'], '--habit'],
  [['--games', '0'], '--games'],
])('%j is wrong use', (args, cause) => {
  expect(sandbox().run(['arena', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('the flags and JSON fields of release 1 stay', () => {
  const flags = `--rules classic -r 4 -c 5 -n 2:2 --contact none --no-announce --fire-again
    --habit border --games 2 --seed 3 --threads 1 --timeout 9 --json`.split(/\s+/);
  const number = expect.any(Number);
  const figures = {
    ...{ mean: number, error: number, median: number, worst: number },
    histogram: expect.any(Array),
    msPerMove: { mean: number, p99: number, worst: number },
  };
  expect(JSON.parse(sandbox().run(['arena', 'easy', 'hard', ...flags]).stdout)).toMatchObject({
    rules: { rows: 4, columns: 5, fleet: '2:2', contact: 'none', announce: false, fireAgain: true },
    ...{ habit: 'border', games: 2, seed: 3 },
    shooters: [
      { name: 'easy', ...figures, difference: null },
      { name: 'hard', ...figures, difference: { against: 'easy', mean: number, error: number } },
    ],
  });
});

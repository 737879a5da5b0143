import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { runInProcess } from './in-process.ts';
import { example } from './manual.ts';
import { BUNDLE, SMALL, sandbox } from './run.ts';

const withoutTimes = (json) =>
  JSON.parse(json, (key, value) => (key === 'msPerMove' ? undefined : value));

test("the result does not depend on the thread count, for our levels or the manual's shooter", () => {
  const { run, path } = sandbox();
  writeFileSync(path('mine.mjs'), example('arena', 'js'));
  const [one, three] = ['1', '3'].map((threads) => {
    const args = ['easy', 'mine.mjs', 'expert', '--games', '21', '--threads', threads, '--json'];
    return withoutTimes(run(['arena', ...SMALL, ...args, '--timeout', '100']).stdout);
  });
  expect(three).toEqual(one);
  const [easy, mine] = one.shooters;
  expect(easy.histogram.reduce((sum, games) => sum + games)).toBe(21);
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
      'ended without an answer in game 0: exit status 3',
    ],
    'posts.mjs': [
      'import { parentPort } from "node:worker_threads"; export default () => parentPort.postMessage(1)',
      'threw in game 0: TypeError',
    ],
    'mine.py': ['print(1)', 'could not be loaded'],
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
  expect(stderr).toMatch(/^hi$/m);
  expect(stderr).toMatch(/^ +at .*throws\.mjs:1:\d+/m);
  expect(stderr).toMatch(/syntax\.mjs:1\nexport default \(/);
  expect(stderr).toMatch(/mine\.py.*\n.*--exec/);
  expect(stderr).not.toMatch(/battleship\.mjs|node:internal/);
});

test('under salvo turns are counted, and a shooter of single shots is told what was due', () => {
  const { run, path } = sandbox();
  writeFileSync(path('single.mjs'), example('arena', 'js'));
  writeFileSync(
    path('salvo.mjs'),
    `export default ({ marks }, _seed, count) => [...marks.keys()]
      .filter((column) => marks[column] === 'unknown').slice(0, count).map((column) => ({ row: 0, column }))`,
  );
  // The only fleet ends in the last cell, so a sweep takes a turn of three, and one of two.
  const rules = ['-r', '1', '-c', '5', '-n', '1:3', '--salvo'];
  const shooters = ['salvo.mjs', 'hard', 'single.mjs'];
  const { status, stdout, stderr } = run([
    'arena',
    ...rules,
    ...shooters,
    '--games',
    '2',
    '--timeout',
    '100',
  ]);
  expect(stdout).toMatch(
    /^Turns of 3 shots to sink 2 fleets.*^salvo.mjs +2.00 ± 0.00.*^hard +[12]\./ms,
  );
  expect(stderr).toMatch(/^battleship: single.mjs gave no whole salvo in game 0: 3 cells were due/);
  expect(status).toBe(1);
});

test('a shooter that waits or blocks for ever is stopped', () => {
  const { run, path } = sandbox();
  const shooters = {
    'waits.mjs': 'export default () => new Promise(() => {})',
    'blocks.cjs': 'module.exports = () => require("child_process").execSync("sleep 600")',
  };
  for (const [name, source] of Object.entries(shooters)) writeFileSync(path(name), source);
  const names = Object.keys(shooters);
  const { status, stdout } = run(['arena', ...names, '--games', '1', '--timeout', '1', '--json']);
  expect([status, JSON.parse(stdout).shooters]).toEqual([
    1,
    names.map((name) => ({ name, fault: { code: 'hung', game: 0, detail: '1 s' } })),
  ]);
});

describe.skipIf(process.platform === 'win32')('a command', () => {
  const play = (run, ...args) => run(['arena', ...SMALL, '--timeout', '100', '--json', ...args]);

  test("in Python, from the manual, plays as the manual's module does", ({ skip }) => {
    skip(spawnSync('python3', ['--version']).status !== 0, 'python3 is not installed');
    const { run, path } = sandbox();
    writeFileSync(path('mine.mjs'), example('arena', 'js'));
    writeFileSync(path('mine.py'), example('arena', 'python'));
    const { status, stdout } = play(run, 'mine.mjs', '--exec', 'python3 mine.py', '--games', '10');
    expect(JSON.parse(stdout).shooters[1]).toMatchObject({
      name: 'python3 mine.py',
      difference: { mean: 0, error: 0 },
    });
    expect(status).toBe(0);
  });

  test('that must be killed is named, once', () => {
    const command = `while read line; do echo '{"row":0,"column":0}'; done; sleep 600`;
    const rules = ['-r', '1', '-c', '1', '-n', '1:1', '--games', '20', '--threads', '2'];
    expect(sandbox().run(['arena', ...rules, '--exec', command, '--timeout', '2'])).toMatchObject({
      status: 0,
      stderr: `battleship: ${command} was killed, 2 s after its input ended (--timeout)\n`,
    });
  });

  test('that prints to a standard error which nobody reads still gets its report', async () => {
    const command = `while read line; do echo aiming >&2; echo '{"row":0,"column":0}'; done`;
    const args = ['arena', '-r', '1', '-c', '1', '-n', '1:1', '--exec', command, '--games', '9'];
    const child = spawn(process.execPath, [BUNDLE, ...args, '--timeout', '100', '--json']);
    child.stderr.destroy();
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect([status, JSON.parse(stdout).shooters[0].mean]).toEqual([0, 1]);
  });

  test('is ended by Ctrl-C', async () => {
    const { folder, path, read } = sandbox();
    const args = ['--exec', 'echo $$ > pid; exec sleep 170', '--games', '1', '--timeout', '170'];
    const child = spawn(process.execPath, [BUNDLE, 'arena', ...args], { cwd: folder });
    const pid = () => (existsSync(path('pid')) ? read('pid') : '');
    await expect.poll(pid, { timeout: 100_000 }).toMatch(/\n$/);
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
    const state = () => text(spawn('ps', ['-o', 'stat=', '-p', pid().trim()]).stdout);
    await expect.poll(state, { timeout: 30_000 }).toMatch(/^\s*(Z.*)?\s*$/);
  });
});

test.each([
  [['admiral'], 'admiral: neither a level'],
  [['.'], '.: it is a folder'],
  [['package.json/mine.mjs'], 'neither a level'],
  [['--habit', 'corner'], '--habit'],
  [['--exec', ' '], '--exec'],
  [['--games', '0'], '--games'],
])('%j is wrong use', async (args, cause) => {
  expect(await runInProcess(['arena', ...args])).toEqual({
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

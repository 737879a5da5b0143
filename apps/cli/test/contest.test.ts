import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { parseSave, reveal, unwrap, winnerOf } from '@battleship/engine';
import { unpackSave } from '@battleship/online/save-link';
import { describe, expect, test } from 'vitest';
import { runInProcess } from './in-process.ts';
import { example } from './manual.ts';
import { BUNDLE, SMALL, sandbox } from './run.ts';

const contest = (run, ...args) => run(['contest', '--seed', '1', '--timeout', '100', ...args]);
const byName = (json) =>
  Object.fromEntries(JSON.parse(json).entrants.map((each) => [each.name, each]));
const lacks = (command) => spawnSync(command, ['--version']).status !== 0;

/** It needs all that it may hear, and fires as it does for the number of games that it has seen end. */
const LEARNER = `
  let games = 0;
  export const hide = ({ fleet }) => fleet.map(({ length }, index) => ({ row: 2 * index, column: 0, rows: 1, columns: length }));
  export const end = (view) => { games += view.enemyShips.length / 3; };
  export default ({ marks }, seed, count, incoming) => {
    const open = [...marks.keys()].filter((index) => marks[index] === 'unknown');
    const cell = open[(seed + games + incoming.length) % open.length];
    return { row: Math.floor(cell / 5), column: cell % 5 };
  };`;

test('the same seed gives the same results for any number of jobs, in each form', async () => {
  const { run, path, read } = sandbox();
  const name = '=<b>&.mjs';
  writeFileSync(path(name), LEARNER);
  const args = [...SMALL, name, 'hard', 'hard', '--games', '4', '--url', 'example.org/game'];
  const one = contest(run, ...args, '--jobs', '1', '--reports', 'one', '--json');
  const three = contest(run, ...args, '--jobs', '3', '--reports', 'three');
  expect([one.status, three.status]).toEqual([0, 0]);
  for (const form of ['json', 'csv', 'html']) {
    expect(read(`three/contest.${form}`)).toBe(read(`one/contest.${form}`));
  }
  expect(one.stdout).toBe(read('one/contest.json'));

  const { entrants } = JSON.parse(one.stdout);
  expect(entrants.map((each) => each.name).sort()).toEqual([name, 'hard', 'hard (2)']);
  expect(entrants.reduce((sum, { wins }) => sum + wins, 0)).toBe(12);
  expect(entrants[2]).toMatchObject({ rank: 3, name, games: 8, faults: [] });
  const [first, second] = entrants[2].against;
  expect(three.stdout).toMatch(new RegExp(`^ +3  ${name} +[\\d.]+% +[\\d.]+-[\\d.]+ +-*o-+`, 'm'));
  expect(three.stdout).toMatch(new RegExp(`^3  ${name} +${first} +${second} +-$`, 'm'));
  expect(read('one/contest.csv')).toMatch(
    new RegExp(`^3,"'${name}",\\d,8,.*,${first},${second},$`, 'm'),
  );

  const page = read('one/contest.html');
  expect(page).not.toContain(name);
  const links = [...page.matchAll(/href="http:\/\/example\.org\/game\/#replay=([^"]+)"/g)];
  const names = new URLSearchParams(links.at(-1)[1].replaceAll('&#38;', '&'));
  expect([names.get('one'), names.get('two')]).toEqual([name, entrants[1].name]);
  expect(links).toHaveLength(6);
  const game = unwrap(parseSave(await (await unpackSave(links.at(-1)[1])).text()));
  expect(winnerOf(game)).toBeDefined();
  expect(reveal(game, 1).ships).toMatchObject([0, 2, 4].map((row) => ({ row, column: 0 })));
});

test('faults are named with their cost, and the contest goes on', () => {
  const { run, path } = sandbox();
  writeFileSync(path('throws.mjs'), 'export default () => { throw new Error("oops") }');
  writeFileSync(
    path('no-ships.cjs'),
    'module.exports = Object.assign(() => {}, { hide: () => [] })',
  );
  const { status, stdout, stderr } = contest(
    run,
    ...SMALL,
    'throws.mjs',
    'no-ships.cjs',
    'easy',
    '--games',
    '2',
    '--json',
  );
  expect([status, byName(stdout).easy.wins]).toEqual([1, 4]);
  expect(byName(stdout)['throws.mjs'].faults).toEqual([
    { against: 'easy', code: 'threw', detail: 'Error: oops', game: 0, loses: 'match' },
  ]);
  expect(stderr).toMatch(
    /throws.mjs threw in game 0 against easy: Error: oops\n +at .*throws.mjs:1.*\nIt forfeited the match/,
  );
  expect(stderr).toMatch(
    /no-ships.cjs laid a fleet against the rules .*: .*\nIt forfeited 4 games/,
  );
});

test('a path may start with ~, which no shell expands after =', () => {
  const { run, path, read } = sandbox();
  writeFileSync(path('mine.mjs'), LEARNER);
  const args = [...SMALL, 'easy', '~/mine.mjs', '--games', '1', '--reports=~/out', '--json'];
  const { status, stdout } = contest(run, ...args);
  expect([status, read('out/contest.json')]).toEqual([0, stdout]);
});

test("a class's damaged record is named, and is not read if the assignment is given", () => {
  const { run, path } = sandbox();
  mkdirSync(path('reports/.kept'), { recursive: true });
  writeFileSync(path('reports/.kept/record.json'), '{');
  const refusal = (cause) => ({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(contest(run, '--class', 'nowhere')).toEqual(refusal(/^battleship: .*reports.*\n$/));
  expect(contest(run, '--class', 'nowhere', '--assignment', 'en')).toEqual(refusal(/"nowhere"/));
});

test('a report that cannot be written is refused before any game', () => {
  const { run, path } = sandbox();
  mkdirSync(path('out/contest.csv'), { recursive: true });
  expect(contest(run, 'easy', 'easy', '--games', '100000', '--reports', 'out')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/contest\.csv: .*folder/),
  });
});

describe.skipIf(process.platform === 'win32')('commands', () => {
  test('Ctrl-C gives the results of the games that are over', async () => {
    const { folder, read } = sandbox();
    // Whoever fires first wins, so it is asked in the second game and the fourth, where it waits.
    const stalls = `read q || exit; echo '{"row":0,"column":0}'; read q; echo waiting >&2; read q`;
    const rules = ['-r', '1', '-c', '1', '-n', '1:1', '--games', '9', '--timeout', '100'];
    const args = [BUNDLE, 'contest', ...rules, 'easy', '--exec', stalls, '--reports', 'out'];
    const child = spawn(process.execPath, args, { cwd: folder });
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(130);
    const { stopped, entrants } = JSON.parse(read('out/contest.json'));
    expect(stopped).toEqual({ played: 3, of: 9 });
    expect(entrants).toMatchObject([2, 1].map((wins) => ({ wins, games: 3 })));
    expect(read('out/contest.html')).toContain('Stopped after 3 of 9 games');
  });

  test("a shooter is sent the arena's lines and no others", ({ skip }) => {
    skip(lacks('python3'), 'python3 is not installed');
    const { run, path, read } = sandbox();
    writeFileSync(path('mine.py'), example('arena', 'python'));
    const command = 'tee -a lines | python3 mine.py';
    const { status, stdout } = contest(
      run,
      ...SMALL,
      'easy',
      '--exec',
      command,
      '--games',
      '4',
      '--json',
    );
    expect([status, byName(stdout)[command].rank]).toEqual([0, 1]);
    const lines = read('lines')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(new Set(lines.map((line) => Object.keys(line).join()))).toEqual(new Set(['seed,chart']));
    expect(lines.filter(({ chart }) => chart.shots.length === 0)).toHaveLength(4);
  });

  test("a class plays with the manual's entrants, and one that cannot start is named", ({
    skip,
  }) => {
    skip(lacks('python3') || lacks('javac'), 'python3 or a JDK is not installed');
    const { run, path, read } = sandbox();
    const files = {
      'java/src/Mine.java': example('contest', 'java'),
      'python/main.py': 'if __name__ == "__main__": print("row and column of an earlier exercise")',
      'python/mine.py': example('contest', 'python'),
      'raises/main.py': 'input()\nraise ValueError("oops")',
      'unfinished/main.c': 'int main(void) { return }',
    };
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(path(`class/${name}`)), { recursive: true });
      writeFileSync(path(`class/${name}`), text);
    }
    const { status, stdout, stderr } = contest(
      run,
      ...SMALL,
      '--class',
      'class',
      '--games',
      '4',
      // One that prints nothing is waited for, in case it speaks the dialogue.
      '--timeout',
      '4',
      '--json',
    );
    const { java, python, raises, unfinished } = byName(stdout);
    expect([status, java.faults, python.faults]).toEqual([1, [], []]);
    expect([java.wins + python.wins, raises.wins, unfinished.wins]).toEqual([20, 0, 0]);
    expect(stderr).toMatch(/unfinished could not be loaded: .*compile.*error/s);
    expect(read('reports/contest.html')).toContain('ValueError: oops');
    expect(read('reports/contest.html')).not.toContain(tmpdir());
  });

  test("a class may be started by the teacher's command", () => {
    const { run, path } = sandbox();
    mkdirSync(path('class'));
    writeFileSync(path('class/one'), `while read line; do echo '{"row":0,"column":0}'; done`);
    const rules = ['-r', '1', '-c', '1', '-n', '1:1'];
    const { stdout } = contest(
      run,
      ...rules,
      '--class',
      'class',
      'easy',
      '--json',
      '--',
      'sh',
      '{}',
    );
    expect(byName(stdout)).toMatchObject({ one: { wins: 10, shots: 1 }, easy: { wins: 10 } });
  });
});

test.each([
  [['hard'], 'two entrants'],
  [['.', 'hard'], 'it is a folder'],
  [['--sandbox'], 'needs --class'],
  [['--assignment', 'en'], 'needs --class'],
  [['--class', 'nowhere', '--reports', '.'], 'Cannot read "nowhere"'],
  [['--class', 'src', '--reports', '.', '--', 'java', 'Main'], 'needs {}'],
  [['--games', '0'], '--games'],
  [['--jobs', 'many'], '--jobs'],
  [['--url', 'ftp://example.org'], '--url'],
  [['--reports', 'package.json'], '--reports package.json'],
])('%j is wrong use', async (args, cause) => {
  expect(await runInProcess(['contest', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

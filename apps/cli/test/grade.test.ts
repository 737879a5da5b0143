import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { runInProcess } from './in-process.ts';
import { BUNDLE, sandbox } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'grade-test-'));
writeFileSync(join(folder, 'notes.txt'), '');
afterAll(() => rmSync(folder, { recursive: true }));

const node = process.execPath;
const start = (args) =>
  spawn(node, [BUNDLE, 'grade', '--timeout', '120', ...args], { cwd: folder });

async function grade(...args) {
  const child = start(args);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

function submit(group, files) {
  mkdirSync(join(folder, group));
  for (const [name, script] of Object.entries(files))
    writeFileSync(join(folder, group, name), script);
}

test('a failing program gets status 1, in each format', async () => {
  const rubric = join(folder, 'rubric.json');
  const report = (format, ...more) =>
    runInProcess(['grade', '--format', format, ...more, '--seed', '5', '--', node, '-e', '', '--']);
  expect(await report('text')).toMatchObject({ status: 1, stderr: '' });
  writeFileSync(rubric, '\ufeff{ "scale": 30 }', 'utf16le');
  const json = JSON.parse((await report('json', '--rubric', rubric, '--lang', 'it')).stdout);
  expect(json).toMatchObject({ seed: 5, passed: false, mark: null, scale: 30 });
  expect(json.checks[0].failures[0].problem).toBe('È terminato con stato 0.');
  expect((await report('junit')).stdout).toMatch(/^<\?xml.*failures="1"/s);
});

test.each([
  [[], /missing required argument/],
  [['--', 'no-such-command'], /Cannot run "no-such-command": no such command/],
  [['absent.zip'], /Cannot read "absent.zip"/],
  [[folder, '--seed', '1', 'more'], /unknown option or argument 'more'/],
  [[folder, '--seed', 'x'], /--seed/],
  [['--format', 'pdf', '--', node], /text, json, junit/],
  [['--lang', 'xx', '--', node], /en, it, nb/],
  [['--brief', 'chess', '--', node], /--brief.*italian/],
  [['--rubric', BUNDLE, '--', node], /battleship.mjs: a rubric holds 100 kB/],
  [['--jobs', '2', '--', node], /--jobs needs --class/],
  [['--keep', '--reports', join(folder, 'absent')], /holds no class yet/],
  [['--play', 'a', '--class', folder], /cannot go with --class/],
  [['--brief', 'slagskip', '--assignment', 'en', folder], /cannot go with --brief/],
  [['--class', folder, '--column', 'A'], /--column needs --worksheet/],
  [['--class', folder, '--compare', 'absent'], /absent.*no such folder/],
  [['--class', folder, folder], /either a submission or a class/],
  [['--class', 'absent', '--', node, '{}'], /no such folder/],
  [['--class', folder, '--', node], /needs \{\}/],
  [['--class', folder, '--adjust', BUNDLE], /battleship.mjs: the first line must name the columns/],
  [['--class', folder, '--worksheet', 'absent.csv'], /absent.csv/],
  [['--class', folder, '--reports', folder, '--', node, '{}'], /own folder/],
  [['--class', folder, '--reports', join(folder, 'r'), '--', 'absent', '{}'], /no such command/],
])('case %# is wrong use', async (args, message) => {
  expect(await runInProcess(['grade', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a command may name a file by a relative path', async () => {
  writeFileSync(join(folder, 'found.mjs'), 'console.log("found")');
  expect((await grade('--', node, 'found.mjs')).stdout).toContain('│ found\n');
});

test('a submission needs no command, and options may follow it', async () => {
  submit('hand-in', { 'game.js': 'console.log("ciao")' });
  const { stdout, status } = await grade('hand-in', '--lang', 'nb', '--format', 'html');
  expect(stdout).toMatch(/<html lang="nb">.*Det sluttet med status 0.*ciao/s);
  expect(status).toBe(1);
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test('a class gets a row and a report each, and our game passes at hard', async () => {
    const awkward = '=$(touch pwned); $& \x1b[2J.mjs';
    submit('class', {
      'a.mjs': `process.argv.push('--level', 'hard'); await import(${JSON.stringify(BUNDLE)});`,
      'b.mjs': 'console.log("\\x9b2Jciao")',
      [awkward]: 'console.log("found")',
      '.DS_Store': '',
    });
    const { stdout, stderr, status } = await grade(
      '--class',
      'class',
      '--reports',
      'out',
      '--jobs',
      '2',
      '--no-sandbox',
      '--',
      node,
      '{}',
    );
    expect(stdout.split('\n').map((row) => row.split(',').slice(0, 2).join())).toEqual([
      'submission,verdict',
      `"'=$(touch pwned); $& \\u{1b}[2J.mjs",by-hand`,
      'a.mjs,pass',
      'b.mjs,by-hand',
      '',
    ]);
    expect(stderr).toMatch(
      /^Marking against .*--assignment it.*\n\[1\/3\] .*\n\[2\/3\] .*\n\[3\/3\] .*\n1 of 1 passed. By hand: 2./,
    );
    expect(stderr).not.toContain('\x1b');
    expect(status).toBe(1);
    const report = (name) => readFileSync(join(folder, 'out', `${name}.txt`), 'utf8');
    expect(report('a.mjs')).toMatch(/\nPASS: \d+ passed, 0 failed, 0 not checked\n$/);
    expect(report('b.mjs')).toContain('\\u{9b}2Jciao');
    expect(readFileSync(join(folder, 'out/marks.csv'), 'utf8')).toBe(`\ufeff${stdout}`);
    expect(readFileSync(join(folder, 'out/index.html'), 'utf8')).toMatch(
      /"\.\/a\.mjs\.html".*100\/100/,
    );
    expect(report(awkward)).toContain('│ found\n  posiziona>· ≠\n');
  });

  test('a submission that cannot be started fails alone', async () => {
    submit('scripts', { ['n'.repeat(255)]: '', plain: '#' });
    const { stdout, status } = await grade(
      '--class',
      'scripts',
      '--reports',
      'scripts/out',
      '--format',
      'json',
      '--',
      '{}',
    );
    expect(stdout.match(/,by-hand,/g)).toHaveLength(2);
    expect(readdirSync(join(folder, 'scripts/out'))).toEqual([
      '.kept',
      'by-hand.csv',
      'index.html',
      'marks.csv',
      'marks.xlsx',
      expect.stringMatching(/^n{50}~\w+\.html$/),
      expect.stringMatching(/^n{50}~\w+\.json$/),
      'plain.html',
      'plain.json',
      'similar.csv',
      'teacher',
    ]);
    expect(status).toBe(1);
  });

  test("the folder's options are remembered and forgotten, and a student's program can be tried", async () => {
    submit('term', { 'a.sh': 'echo "playing $*"' });
    writeFileSync(join(folder, 'term.csv'), 'submission,points\na,60');
    const reports = ['--reports', join(folder, 'term-out'), '--no-sandbox'];
    const mark = async (...args) =>
      (await runInProcess(['grade', ...reports, ...args])).stderr.split('\n').at(-2);
    await mark('--class', join(folder, 'term'), '--', 'sh', '{}');
    expect(await mark('--keep', '--adjust', join(folder, 'term.csv'))).toMatch(/no mark → 60/);
    expect(await mark('--only', 'a')).toBe('No mark changed.');
    expect(await mark('--keep', '--no-adjust')).toMatch(/60 → no mark/);
    expect(await grade(...reports, '--play', 'a', '--', '-r', '5')).toMatchObject({
      stdout: 'playing -r 5\n',
      status: 0,
    });
    expect(await grade(...reports, '--play', 'a')).toMatchObject({
      stdout: expect.stringMatching(/^playing -r 10 -c 10 -n /),
      stderr: expect.stringContaining('with the options -r 10'),
    });
  });

  test('the table goes to a script, and not to a terminal', async () => {
    submit('quiet', { 'a.txt': '' });
    const reports = ['--reports', join(folder, 'quiet-out'), '--no-sandbox'];
    const args = ['grade', ...reports, '--class', join(folder, 'quiet')];
    expect((await runInProcess(args)).stdout).toMatch(/^submission,verdict/);
    const { isTTY } = process.stdout;
    process.stdout.isTTY = true;
    const { stdout } = await runInProcess(args).finally(() => {
      process.stdout.isTTY = isTTY;
    });
    expect(stdout).toBe('');
  });

  test("--play shows a compiler's errors line by line", async ({ skip }) => {
    skip(spawnSync('gcc', ['--version']).status !== 0, 'gcc is not installed');
    submit('typo', { 'a.c': 'int main(void) { return 0 }' });
    const reports = ['grade', '--reports', join(folder, 'typo-out'), '--no-sandbox'];
    await runInProcess([...reports, '--class', join(folder, 'typo')]);
    expect(await runInProcess([...reports, '--play', 'a'])).toMatchObject({
      stderr: expect.stringMatching(/does not compile:\n(.*\n)?a\.c:1:/),
      status: 2,
    });
  });

  test('Ctrl-C ends the program, removes its folder, and loses nothing that was marked', async () => {
    const trace = join(folder, 'trace');
    submit('slow', { a: '', b: `echo "$$ $PWD" > '${trace}'; exec sleep 170` });
    const options = ['--reports', 'slow-out', '--jobs', '1', '--no-sandbox'];
    const args = ['--class', 'slow', ...options, '--', 'sh', '{}'];
    const child = start(args);
    const said = text(child.stderr);
    const written = () => (existsSync(trace) ? readFileSync(trace, 'utf8') : '');
    await expect.poll(written, { timeout: 100_000 }).toMatch(/\n$/);
    const [pid, cwd] = written().trim().split(/ (.*)/);
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(existsSync(cwd)).toBe(false);
    const state = () => text(spawn('ps', ['-o', 'stat=', '-p', pid]).stdout);
    await expect.poll(state, { timeout: 30_000 }).toMatch(/^\s*(Z.*)?\s*$/);

    expect(await said).toMatch(/To go on, run the same command with --keep.\n$/);
    writeFileSync(join(folder, 'slow/b'), 'exit');
    const { stdout, stderr } = await grade('--keep', ...args);
    expect(stderr).toMatch(/^Marking .*\nResults kept from before: 1.\n\[1\/1\] b: /);
    expect(stdout).toMatch(/\na,by-hand,.*\nb,by-hand,/);
  });
});

test("a class's paths may start with ~, which no shell expands after =", () => {
  const { run, path, read } = sandbox();
  mkdirSync(path('class/ada'), { recursive: true });
  writeFileSync(path('class/ada/notes.txt'), 'No program yet');
  run(['grade', '--class=~/class', '--reports=~/out', '--no-sandbox']);
  expect(read('out/marks.csv')).toMatch(/^ada,by-hand,/m);
});

test('the flags of release 1 stay', async () => {
  const flags = ['--format', '--seed', '--timeout', '--class', '--reports', '--jobs'];
  expect((await runInProcess(['grade', '--help'])).stdout.match(/--[\w-]+/g)).toEqual(
    expect.arrayContaining(flags),
  );
});

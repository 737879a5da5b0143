import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  checkSandbox,
  onPipes,
  onPseudoTerminal,
  submissionAt,
  withRunFolder,
} from '../src/index.ts';
import { cureFor, NOT_INSTALLED } from '../src/process/cure.ts';
import { folderWith, need, outcomeOf, printedBy } from './support.ts';

const missing = await checkSandbox().catch(({ fault }) => fault.detail);

afterEach(vi.unstubAllEnvs);

// Each program touches only what its test set up, and stops by itself should the sandbox fail.
const sh = (script, ...args) => ['sh', '-c', script, ...args];
const run = (command, sandbox) => outcomeOf(onPipes({ command, sandbox }));
const processesWith = (word) =>
  spawnSync('ps', ['-eo', 'args'], { encoding: 'utf8' })
    .stdout.split('\n')
    .filter((line) => line.includes(word));

describe('in the sandbox a program', () => {
  beforeEach(({ skip }) => skip(missing !== undefined, `bubblewrap does not work: ${missing}`));

  test('cannot read a file beside the class, nor can its compiler', async (context) => {
    need(context, 'cc');
    const folder = folderWith({ 'marks.h': 'int main(void) { return 0; }', 'class/one/': '' });
    const marks = join(folder, 'marks.h');
    const submission = await submissionAt(join(folder, 'class/one'));
    const template = sh(`cat ${marks}`, '{}');
    expect(await printedBy(submission, { template })).toMatch('int main');
    expect(await printedBy(submission, { template, sandbox: true })).toMatch('No such file');

    const source = { 'a.c': `#include "${marks}"\n#if 0\nint main() {}\n#endif` };
    const includer = await submissionAt(folderWith(source));
    expect(await printedBy(includer)).toBe('');
    expect(await printedBy(includer, { sandbox: true })).toMatchObject({
      code: 'does-not-compile',
    });
  });

  test('has another process id in each run, to seed its random numbers with', async () => {
    const runs = await Promise.all([1, 2, 3, 4, 5].map(() => run(sh('echo $$'), {})));
    expect(new Set(runs.map(({ stdout }) => Number(stdout))).size).toBe(5);
  });

  test('ends as it would outside, with no words from the shell that started it', async () => {
    const crash = await run(sh('echo mine >&2; kill -SEGV $$'), {});
    expect(crash).toMatchObject({ status: 'SIGSEGV', stderr: 'mine\n' });
    expect(await run(sh('exit 3'), {})).toMatchObject({ status: 3, stderr: '' });
  });

  test('writes to no disk of this machine', async () => {
    const folder = folderWith({ 'built/': '' });
    const command = sh('touch kept "$0/beside" "$0/built/changed"; ls', folder);
    expect(await run(command, { readable: [join(folder, 'built')] })).toMatchObject({
      stdout: 'kept\n',
    });
    expect(readdirSync(folder, { recursive: true })).toEqual(['built']);
  });

  test.each([
    ['in its folders together', 'for d in . /tmp /dev/shm; do head -c 25M /dev/zero > $d/a; done'],
    [
      'to a file that it has removed',
      'exec 3>/tmp/a; rm /tmp/a; head -c 99M /dev/zero >&3; sleep 30',
    ],
    ['as many empty files', 'seq 11000 | xargs touch; sleep 30'],
  ])('is stopped for writing too much %s', async (_, script) => {
    expect(await run(sh(script), {})).toMatchObject({ excess: 'files' });
  });

  test("cannot have a link that it left lead to the teacher's file in its next run", async () => {
    const marks = join(folderWith({ marks: 'private' }), 'marks');
    const launch = onPipes({ command: sh('ln -s "$0" link; cat link', marks), sandbox: {} });
    const second = await withRunFolder(async (folder) => {
      await outcomeOf(launch, folder);
      return outcomeOf(launch, folder);
    });
    expect(second).toMatchObject({ stdout: '', stderr: expect.stringMatching(/File exists/) });
  });

  test('is not built if its compiler writes too much', async (context) => {
    need(context, 'cc');
    const source = { 'a.c': 'char sea[80000000] = {1}; int main(void) { return sea[1]; }' };
    expect(
      await printedBy(await submissionAt(folderWith(source)), { sandbox: true }),
    ).toMatchObject({
      code: expect.stringMatching(/build-stopped|does-not-compile/),
    });
  });

  test("may be started by a command that names links and the system's folders", async () => {
    const folder = folderWith({ 'one/': '', 'elsewhere/word': 'read', 'tools/': '' });
    symlinkSync(join(folder, 'elsewhere/word'), join(folder, 'tools/link'));
    const paths = [join(folder, 'tools/link'), join(folder, 'tools'), '/tmp', '/dev/null', '{}'];
    const template = ['/bin/sh', '-c', 'cat "$0"; touch "$2/own"; echo > "$3"', ...paths];
    const submission = await submissionAt(join(folder, 'one'));
    expect(await printedBy(submission, { template, sandbox: true })).toBe('read');
  });

  test('cannot reach a port of this machine', async () => {
    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const script = `net.connect(${server.address().port}, '127.0.0.1').on('error', () => process.exit(9))`;
    const command = [process.execPath, '-e', script];
    expect(await run(command, undefined)).toMatchObject({ status: 0 });
    expect(await run(command, {})).toMatchObject({ status: 9 });
  });

  test('is killed when it goes on forking, with all that it forked', async () => {
    const tag = randomUUID();
    const command = sh('for n in $(seq 60); do (sleep 30; :) & done; wait', tag);
    const bounds = { megabytes: 2048, processes: 20 };
    const outcome = await outcomeOf(onPipes({ command, bounds, sandbox: {} }));
    expect(outcome).toMatchObject({ status: 'SIGKILL', excess: 'processes' });
    await expect.poll(() => processesWith(tag), { timeout: 20_000 }).toEqual([]);
  });

  test('is killed when it fills memory, even in a daemon', async () => {
    const fill = 'globalThis.kept = Buffer.alloc(200e6, 1); setTimeout(() => {}, 30_000)';
    const command = sh('(setsid "$0" -e "$1" &); sleep 30', process.execPath, fill);
    const bounds = { megabytes: 150, processes: 20 };
    const outcome = await outcomeOf(onPipes({ command, bounds, sandbox: {} }));
    expect(outcome).toMatchObject({ status: 'SIGKILL', excess: 'memory' });
  });

  test('leaves no daemon', async () => {
    const tag = randomUUID();
    const daemon = `setsid sh -c 'touch up; sleep 30; :' "$0" >/dev/null 2>&1`;
    const command = sh(`${daemon} & timeout 30 sh -c 'until test -e up; do sleep 0.01; done'`, tag);
    expect(await run(command, {})).toMatchObject({ status: 0 });
    await expect.poll(() => processesWith(tag), { timeout: 20_000 }).toEqual([]);
  });

  test("has none of the teacher's environment", async () => {
    vi.stubEnv('BATTLESHIP_TEST_WORD', 'private');
    const { stdout } = await run(sh('env; cat /proc/1/environ'), {});
    expect(stdout).toMatch('LANG=C.UTF-8');
    expect(stdout).not.toMatch('private');
  });

  test('can have a terminal, and its signal is told', async () => {
    const program = { command: sh('test -t 0 && kill -TERM $$'), sandbox: {} };
    expect(await outcomeOf(onPseudoTerminal(program))).toMatchObject({ status: 'SIGTERM' });
  });

  test("may build beside its copy with the teacher's script", async () => {
    const folder = folderWith({
      'one/a.txt': 'built',
      'build.sh': 'cp "$1" "$1.out"; cat "$1.out"',
    });
    const template = ['sh', join(folder, 'build.sh'), '{*.txt}'];
    const submission = await submissionAt(join(folder, 'one'));
    expect(await printedBy(submission, { template, sandbox: true })).toBe('built');
    expect(readdirSync(join(folder, 'one'))).toEqual(['a.txt']);
  });

  test.for([
    [
      'javac',
      'A.java',
      'class A { public static void main(String[] a) { System.out.print("sì"); } }',
    ],
    ['python3', 'a.py', 'print("sì", end="")'],
    ['node', 'a.js', 'process.stdout.write("sì")'],
  ])('is built and run with %s', async ([tool, name, source], context) => {
    need(context, tool);
    const submission = await submissionAt(join(folderWith({ [name]: source }), name));
    expect(await printedBy(submission, { sandbox: true })).toBe('sì');
  });
});

test('a missing bubblewrap is a breakdown', async () => {
  vi.stubEnv('PATH', folderWith());
  await expect(checkSandbox()).rejects.toMatchObject({ fault: { code: 'no-sandbox' } });
});

const REFUSED = 'bwrap: setting up uid map: Permission denied';
const APPARMOR = { '/proc/sys/kernel/apparmor_restrict_unprivileged_userns': '1\n' };

test.each([
  [/apt install bubblewrap/, NOT_INSTALLED, { '/etc/os-release': 'ID=ubuntu\nID_LIKE=debian' }],
  [/dnf install/, NOT_INSTALLED, { '/etc/os-release': 'ID="rocky"\nID_LIKE="rhel fedora"' }],
  [/upgrade/, 'bwrap: Unknown option --disable-userns', {}],
  [/apparmor_parser -r .*bwrap-userns-restrict/, REFUSED, APPARMOR],
  [/container/, REFUSED, { ...APPARMOR, '/.dockerenv': '' }],
  [/max_user_namespaces=10000/, REFUSED, { '/proc/sys/user/max_user_namespaces': '0\n' }],
  [/unknown/, REFUSED, { '/proc/sys/user/max_user_namespaces': '500\n' }],
  [/windows/, NOT_INSTALLED, {}, 'win32'],
  [/not-linux/, NOT_INSTALLED, {}, 'darwin'],
])('the cure fits the system: %s', (cure, complaint, files, platform = 'linux') => {
  const read = (path) => files[path];
  expect(JSON.stringify(cureFor(complaint, { platform, read }))).toMatch(cure);
});

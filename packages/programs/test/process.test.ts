import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { killAndWait, LineChild, onPipes, onPseudoTerminal } from '../src/index.ts';
import { killGroup } from '../src/process/child.ts';
import { withAbsolutePaths } from '../src/process/paths.ts';
import { folderWith, need, outcomeOf } from './support.ts';

// Every program here ends by itself within a minute, should nothing end it.
const sh = (script) => ({ command: ['sh', '-c', script] });
const run = (program, folder?) => outcomeOf(onPipes(program), folder);
const startLines = (script, options = {}) =>
  LineChild.start(sh(script), { onOutput: () => {}, ...options });

async function expectGone(pid) {
  expect(pid).toMatch(/^\d+$/);
  // A zombie is dead, and only waits for the system to notice.
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout;
  await expect.poll(state, { timeout: 30_000 }).toMatch(/^\s*(Z.*)?\s*$/);
}

describe.skipIf(process.platform === 'win32')('a program', () => {
  test('is heard to its end, without its byte-order mark', async () => {
    const outcome = await run(sh("printf '\\357\\273\\277già'; echo no >&2; exit 3"));
    expect(outcome).toEqual({ stdout: 'già', stderr: 'no\n', status: 3, leftChildren: false });
  });

  test('takes its children with it', async () => {
    const { stdout, leftChildren } = await run(sh('sleep 60 & echo $!'));
    expect(leftChildren).toBe(true);
    await expectGone(stdout.trim());
  });

  test('that cannot be started says why', async () => {
    const folder = folderWith();
    for (const [file, code] of [
      [join(folder, 'absent'), 'no-such-command'],
      [folder, 'not-executable'],
      ['', 'cannot-start'],
    ]) {
      await expect(run({ command: [file] })).rejects.toMatchObject({ obstacle: { code } });
    }
  });

  test('answers in lines, also after a byte-order mark, and then tells its exit', async () => {
    const child = await startLines(`read q; printf '\\357\\273\\277%s\\nlast' "$q"; exit 4`);
    child.send('first');
    expect(await child.receive(60)).toEqual({ kind: 'line', line: 'first' });
    expect(await child.receive(60)).toEqual({ kind: 'line', line: 'last' });
    expect(await child.receive(60)).toMatchObject({ kind: 'exit', status: 4 });
  });

  test('may answer on a descriptor of its own', async () => {
    const onOutput = vi.fn();
    const child = await startLines('echo chat; echo answer >&3', { channel: 3, onOutput });
    expect(await child.receive(60)).toEqual({ kind: 'line', line: 'answer' });
    await child.end(60);
    expect(onOutput.mock.calls.join()).toBe('chat\n');
  });

  test('has time for its last work once its input has ended', async () => {
    const folder = folderWith();
    const child = await startLines(`cat; sleep 0.2; echo learnt > ${folder}/memory`);
    expect(await child.end(60)).toEqual({ wasKilled: false });
    expect(readFileSync(join(folder, 'memory'), 'utf8')).toBe('learnt\n');
  });

  test('that is silent and will not end is killed, which is told', async () => {
    const child = await startLines('sleep 60 & echo $!; wait');
    const { line } = await child.receive(60);
    expect(await child.receive(0.01)).toEqual({ kind: 'silence' });
    expect(await child.end(0.01)).toEqual({ wasKilled: true });
    await expectGone(line);
  });
});

describe.skipIf(process.platform !== 'linux')('on Linux a program', () => {
  test('can be given a terminal, where its streams and its signal are still told', async () => {
    const script = `test -t 0 || exit; trap '' HUP; sleep 60 & echo $!; echo no >&2; kill -TERM $$`;
    const outcome = await outcomeOf(onPseudoTerminal(sh(script)));
    expect(outcome).toMatchObject({ stderr: 'no\n', status: 'SIGTERM' });
    await expectGone(outcome.stdout.trim());
  });

  // Like prompt-sync, it reads three bytes at a time and knows Enter only as a lone `\r`.
  const RAW_KEYS = `const keys = fs.openSync('/dev/tty', 'rs');
    for (let line = '', buffer = Buffer.alloc(3); line !== 'quit'; console.log('got', line)) {
      process.stdin.setRawMode(true);
      process.stdout.write('> ');
      line = '';
      for (let key; (key = buffer.toString('utf8', 0, fs.readSync(keys, buffer))) !== '\\r'; )
        process.stdout.write('\\x1b[2K\\x1b[0G> ' + (line += key));
      process.stdout.write('\\n');
      process.stdin.setRawMode(false);
    }`;
  const LINE_EDITOR = `const lines = readline.createInterface(process.stdin, process.stdout);
    lines.on('line', (line) => (console.log('got', line), line === 'quit' ? process.exit() : lines.prompt()));
    lines.prompt()`;
  const WHOLE_LINES = 'until test "$l" = quit; do printf "> "; read l; echo "got $l"; done';
  test.each([
    ['whole lines', ['sh', '-c', WHOLE_LINES]],
    ['whole lines without an echo', ['sh', '-c', `stty -echo; ${WHOLE_LINES}`]],
    ['raw keys', [process.execPath, '-e', RAW_KEYS]],
    ['with a line editor', [process.execPath, '-e', LINE_EDITOR]],
  ])('that reads %s at a terminal gets each line, and no echo is heard', async (_, command) => {
    const lines = ['3:10,a,h', '', 'perché', 'quit'];
    let shown = '';
    const stdout = (text) => {
      shown += stripVTControlCharacters(text).replaceAll('\r', '');
      if (shown.endsWith('> ')) child.write(`${lines.shift()}\n`);
    };
    const exit = vi.fn();
    const child = await onPseudoTerminal({ command })([], { stdout, stderr: stdout, exit });
    await vi.waitUntil(() => exit.mock.calls[0], 30_000).finally(child.kill);
    expect(shown).toBe('> got 3:10,a,h\n> got \n> got perché\n> got quit\n');
  });

  test('is killed when its child fills memory', async () => {
    const fill = 'globalThis.kept = Buffer.alloc(200e6, 1); setTimeout(() => {}, 60_000)';
    const command = ['sh', '-c', '"$0" -e "$1"; exit', process.execPath, fill];
    const outcome = await run({ command, bounds: { megabytes: 150, processes: 9 } });
    expect(outcome).toMatchObject({ status: 'SIGKILL', excess: 'memory' });
  });

  test('may reserve far more than it uses, as AddressSanitizer does', async (context) => {
    need(context, 'gcc');
    const folder = folderWith({ 'main.c': 'int main(void) { return 7; }' });
    execFileSync('gcc', ['-fsanitize=address', 'main.c'], { cwd: folder });
    expect(await run({ command: [join(folder, 'a.out')] })).toMatchObject({ status: 7 });
  });

  test('may be a JVM with the heap of a large host', async (context) => {
    need(context, 'java');
    const outcome = await run({ command: ['java', '-Xms4g', '-Xmx4g', '-version'] });
    expect(outcome).toMatchObject({ status: 0 });
  });
});

test('only a group that a child can lead is ever signalled', () => {
  const kill = vi.fn();
  const strangers = [undefined, 0, 1, -1, -5, 1.5, Number.NaN, 2 ** 32, process.pid, process.ppid];
  expect(strangers.filter((id) => killGroup(id, kill))).toEqual([]);
  expect(kill).not.toHaveBeenCalled();
  const child = process.pid + process.ppid + 2;
  expect(killGroup(child, kill)).toBe(true);
  expect(kill.mock.calls).toEqual([[-child, 'SIGKILL']]);
});

test("a test's own process is killed and awaited, once", async () => {
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)']);
  await killAndWait(child);
  expect(child.signalCode).toBe('SIGKILL');
  await killAndWait(child);
});

test.skipIf(process.platform === 'win32')('relative paths are made absolute', () => {
  const folder = folderWith({ 'lib/': '', 'a b.jar': '', java: '', '-x': '' });
  const anchor = (...command) =>
    withAbsolutePaths(command, folder).join('|').replaceAll(folder, '@');
  expect(anchor('java', '-x', 'a b.jar', 'Main', '')).toBe('java|-x|@/a b.jar|Main|');
  expect(anchor('./run', '.:lib/*:none', '--in=lib')).toBe('@/run|@:@/lib/*:none|--in=@/lib');
});

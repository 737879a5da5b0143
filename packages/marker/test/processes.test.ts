import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { markProgram, UsageError } from '../src/index.ts';
import { requirementsWith } from './italian/variant.ts';

const folder = mkdtempSync(join(tmpdir(), 'marker-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Every script here ends by itself within a minute or so, should the marker fail to end it. */
const markScript = (script, seconds = 120) =>
  markProgram(['sh', '-c', script, folder], { seconds });
const failuresOf = (report) =>
  report.checks.flatMap(({ requirement, failures }) =>
    failures.map((it) => ({ requirement, ...it })),
  );

async function expectGone(file) {
  const pid = readFileSync(join(folder, file), 'utf8').trim();
  expect(pid).toMatch(/^\d+$/);
  // A zombie is dead, and only waits for the system to notice.
  const state = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout;
  await expect.poll(state, { timeout: 30_000 }).toMatch(/^\s*(Z.*)?\s*$/);
}

const has = (program) => spawnSync(program, ['--version']).status === 0;

describe.skipIf(process.platform !== 'linux')('a program that works only at a terminal', () => {
  test('fails prompts alone, if it is C that never flushes', async ({ skip }) => {
    skip(!has('gcc'), 'gcc is not installed');
    const program = join(folder, '$(flotta) "c"');
    expect(spawnSync('gcc', ['-o', program, 'test/italian/solution/flotta.c']).status).toBe(0);
    // Through a pipe it ends at once, which spares this test the wait for a prompt.
    const script = 'test -t 0 || exit 1; echo debug >&2; exec "$0" "$@"';
    const report = await markProgram(['sh', '-c', script, program], { seconds: 120 });
    expect(failuresOf(report)).toMatchObject([
      { requirement: 'prompts', problem: expect.stringMatching(/only at a terminal/) },
    ]);
    expect([report.mark, report.notes]).toEqual([97, [expect.stringMatching(/pseudo-terminal/)]]);
  });

  test('is killed there with its children, and its signal is told', async () => {
    const script = `test -t 0 || exit 1; trap '' HUP; sleep 60 & echo $! > "$0/deaf"
      printf 'posiziona> '; read line; kill -TERM $$`;
    expect(failuresOf(await markScript(script))).toContainEqual(
      expect.objectContaining({ requirement: 'runs', problem: 'It ended with signal SIGTERM.' }),
    );
    await expectGone('deaf');
  });

  test('gets a note that names the cause, if there is none to be had', async () => {
    vi.stubEnv('PATH', folder);
    const { notes } = await markProgram(['/bin/sh', '-c', 'exit 1']).finally(vi.unstubAllEnvs);
    expect(notes).toContainEqual(
      expect.stringMatching(/pseudo-terminal.*"script": no such command/),
    );
  });
});

test('a missing temporary folder is wrong use', async () => {
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, join(folder, 'absent'));
  const marking = markProgram([process.execPath]).finally(vi.unstubAllEnvs);
  await expect(marking).rejects.toThrow(/temporary folder ".*absent": no such folder/);
});

describe.skipIf(process.platform === 'win32')('a program that', () => {
  test('crashes is reported with its status and standard error', async () => {
    const report = await markScript('echo broken >&2; exit 3');
    expect(failuresOf(report)).toMatchObject([
      { requirement: 'runs', problem: 'It ended with status 3.', stderr: 'broken\n' },
    ]);
    expect(requirementsWith(report, 'passed')).toEqual([]);
  });

  test('hangs is killed with its children', async () => {
    const report = await markScript('sleep 60 & echo $! > "$0/hung"; wait', 1);
    expect(failuresOf(report)).toMatchObject([
      { requirement: 'runs', problem: expect.stringMatching(/time limit/) },
    ]);
    await expectGone('hung');
  });

  test('holds back its prompt is told to flush', async () => {
    const report = await markScript('read line; printf "posiziona> "', 1);
    expect(failuresOf(report)).toMatchObject([{ requirement: 'prompts' }]);
    expect(failuresOf(report)[0].problem).toMatch(/flushed/);
  });

  test.each(['1', '2'])('floods stream %s is cut short', async (stream) => {
    const report = await markScript(`yes | head -c 20000000 >&${stream}; sleep 60`);
    expect(failuresOf(report)[0].problem).toMatch(/more than 250000 characters/);
    expect(JSON.stringify(report).length).toBeLessThan(20_000);
  });

  test('leaves a child behind is noted, and the child is killed', async () => {
    const report = await markScript('sleep 60 & echo $! > "$0/left"');
    expect(report.notes).toContainEqual(expect.stringMatching(/left processes running/));
    await expectGone('left');
  });

  test('writes files does so in an empty folder that is then removed', async () => {
    const [{ actual }] = failuresOf(await markScript('ls -A; pwd; touch litter'));
    expect(actual).toMatch(/^\/.*battleship-grade-.*\n$/);
    expect(existsSync(actual.trim())).toBe(false);
  });

  test('has no locale is given one in which it can open any name', async () => {
    vi.stubEnv('LANG', undefined);
    const report = await markScript('echo "$LANG"').finally(vi.unstubAllEnvs);
    expect(failuresOf(report)[0].actual).toBe('C.UTF-8\n');
  });

  test('does not exist or cannot be run is wrong use', async () => {
    await expect(markProgram([join(folder, 'absent')])).rejects.toThrow(UsageError);
    await expect(markProgram([folder])).rejects.toThrow(/not executable/);
    await expect(markProgram([''])).rejects.toThrow(UsageError);
  });
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PRESETS, shipSize } from '@battleship/engine';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runArena } from './arena.ts';

const ONE_CELL = { ...PRESETS.classic, rows: 1, columns: 1, fleet: [shipSize(1)] };
const CELL = '{"row":0,"column":0}';
const SHOOTS = `while read line; do echo '${CELL}'; done`;

async function measure(commands, { rules = ONE_CELL, timeout = 100 } = {}) {
  const [printed, killed] = [[], []];
  const measurements = await runArena(
    { rules, habit: 'uniform', games: 2, seed: 1 },
    commands.map((command) => ({ name: command, command })),
    {
      threads: 1,
      timeout,
      onOutput: (chunk) => printed.push(chunk),
      onKilled: (name) => killed.push(name),
    },
  );
  const outcomes = measurements.map(({ fault, mean }) => fault?.code ?? mean);
  return { outcomes, printed: Buffer.concat(printed).toString(), killed };
}

function fileNamed(name, text = '') {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe.skipIf(process.platform === 'win32').concurrent('a command', () => {
  test('that is at fault fails alone, and its standard error is passed on', async () => {
    const faults = {
      'no-such-command': 'cannot-load',
      'read line; echo "$line" >&2; exit 4': 'crashed',
      'kill -KILL $$': 'crashed',
      'echo thinking; cat': 'not-a-cell',
      'yes | tr -d "\\n"': 'not-a-cell',
      [`yes '${CELL}'`]: 'repeated',
    };
    const { outcomes, printed, killed } = await measure(Object.keys(faults), {
      rules: PRESETS.classic,
    });
    expect([outcomes, killed]).toEqual([Object.values(faults), []]);
    expect(JSON.parse(/^\{"seed".*/m.exec(printed)[0])).toEqual({
      seed: expect.any(Number),
      chart: {
        rules: PRESETS.classic,
        marks: Array(100).fill('unknown'),
        afloat: PRESETS.classic.fleet,
        sunk: [],
        shots: [],
      },
    });
  });

  test.each([
    ['a byte-order mark', `printf '\\357\\273\\277'; ${SHOOTS}`],
    ['lines that end as on Windows', `while read line; do printf '${CELL}\\r\\n'; done`],
    [
      'a byte-order mark and a greeting',
      `printf '\\357\\273\\277{"protocol": 2}\\r\\n'; ${SHOOTS}`,
    ],
  ])('may answer with %s', async (_, command) => {
    expect((await measure([command])).outcomes).toEqual([1]);
  });

  test('has time to save what it has learnt', async () => {
    const { printed, killed } = await measure([`${SHOOTS}; sleep 1.5; echo saved >&2`]);
    expect([printed, killed]).toEqual(['saved\n', []]);
  });

  test('that does not end in time is killed and named, and keeps its result', async () => {
    const command = `${SHOOTS}; sleep 600`;
    expect(await measure([command], { timeout: 2 })).toMatchObject({
      outcomes: [1],
      killed: [command],
    });
  });
});

describe.skipIf(process.platform === 'win32')('memory that is only reserved does not count', () => {
  test('for a JVM with the heap that it takes on a large host', async ({ skip }) => {
    skip(spawnSync('javac', ['-version']).status !== 0, 'no JDK is installed');
    const source = fileNamed(
      'Shooter.java',
      `class Shooter { public static void main(String[] args) {
        for (var input = new java.util.Scanner(System.in); input.hasNextLine(); input.nextLine())
          System.out.println(${JSON.stringify(CELL)});
      } }`,
    );
    expect((await measure([`java -Xms2200m -XX:TieredStopAtLevel=1 ${source}`])).outcomes).toEqual([
      1,
    ]);
  });

  test('for a program built with AddressSanitizer', async ({ skip }) => {
    const source = fileNamed(
      'shooter.c',
      `#include <stdio.h>
      int main(void) {
        for (int c; (c = getchar()) != EOF;) if (c == '\\n') { puts(${JSON.stringify(CELL)}); fflush(stdout); }
      }`,
    );
    const built = spawnSync('cc', ['-fsanitize=address', '-o', `${source}.out`, source]);
    skip(built.status !== 0, 'no C compiler with AddressSanitizer is installed');
    expect((await measure([`${source}.out`])).outcomes).toEqual([1]);
  });
});

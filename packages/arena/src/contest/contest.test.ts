import { PRESETS, shipSize } from '@battleship/engine';
import { expect, test } from 'vitest';
import { runContest } from './contest.ts';
import { standingsOf } from './standings.ts';

const RULES = { ...PRESETS.classic, rows: 1, columns: 1, fleet: [shipSize(1)] };
const GREET = `echo '{"protocol": 2}'`;
const FIRE = `echo '{"row":0,"column":0}'`;
const PLAY = `case "$line" in *'"type"'*) echo null;; *) ${FIRE};; esac`;

test.skipIf(process.platform === 'win32')(
  'only a command that greets at once hides and hears',
  async () => {
    const commands = {
      greets: `${GREET}; while read line; do echo "$line" >&2; ${PLAY}; done`,
      shoots: `while read line; do ${FIRE}; done`,
      late: `read line && ${GREET}`,
    };
    let printed = '';
    const matches = await runContest(
      { rules: RULES, games: 2, seed: 1 },
      Object.entries(commands).map(([name, command]) => ({ name, command })),
      {
        jobs: 1,
        timeout: 100,
        onOutput: (chunk) => {
          printed += chunk;
        },
      },
    );
    const asked = printed.split('\n', 5).map((line) => JSON.parse(line).type ?? 'fire');
    expect(asked).toEqual(['hide', 'fire', 'end', 'hide', 'end']);
    expect(matches[0]).toMatchObject(Array(2).fill({ wins: 1, faults: [] }));
    expect(matches[1].find(({ name }) => name === 'late').faults).toMatchObject([
      { code: 'cannot-load', detail: expect.stringContaining('greet before it reads') },
    ]);
  },
);

test.skipIf(process.platform === 'win32')(
  'a slow start does not count as a slow move',
  async () => {
    const commands = [
      `sleep 2.1; ${GREET}; while read line; do ${PLAY}; done`,
      `sleep 2.1; while read line; do ${FIRE}; done`,
    ];
    const matches = await runContest(
      { rules: RULES, games: 2, seed: 1 },
      commands.map((command) => ({ name: command, command })),
      { jobs: 2, timeout: 2, onKilled: () => {} },
    );
    expect(matches).toMatchObject([Array(2).fill({ wins: 1, faults: [] })]);
  },
);

test.skipIf(process.platform === 'win32')(
  'those that cannot play win nothing from each other',
  async () => {
    const entrants = [
      { name: 'sound', command: `while read line; do ${FIRE}; done` },
      { name: 'crashes', command: 'exit 1' },
      { name: 'no ships', command: `${GREET}; while read line; do echo []; done` },
      { name: 'unbuilt', fault: { code: 'cannot-load', detail: 'It does not compile' } },
    ];
    const matches = await runContest({ rules: RULES, games: 2, seed: 1 }, entrants, {
      jobs: 2,
      timeout: 100,
    });
    const standings = standingsOf(
      entrants.map(({ name }) => name),
      matches,
      2,
    );
    expect(standings.map(({ wins }) => wins)).toEqual([6, 0, 0, 0]);
  },
);

import { cellsOf, PRESETS, shipSize } from '@battleship/engine';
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
    const [sound, ...withLate] = [false, true].flatMap((hasLate) =>
      matches.filter((match) => match.some(({ name }) => name === 'late') === hasLate),
    );
    expect(sound).toMatchObject(Array(2).fill({ wins: 1, faults: [] }));
    expect(withLate[0].find(({ name }) => name === 'late').faults).toMatchObject([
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
    );
    expect(standings.map(({ wins }) => wins)).toEqual([6, 0, 0, 0]);
  },
);

const ROW = { ...RULES, columns: 9, fleet: [shipSize(2)] };
const inRow = (...columns) => columns.map((column) => ({ row: 0, column }));
const SWEEP = inRow(0, 1, 2, 3, 4, 5, 6, 7, 8);

function hunter(name, hunt) {
  const fleets = [];
  const logged = async (ships) => {
    fleets.push(JSON.stringify(ships));
    return hunt(ships);
  };
  return { name, fleets, hunter: logged };
}

test("a hunter's shots at one fleet serve in every match, and all hunt the same fleets", async () => {
  const entrants = [
    ...[...'abc'].map((name) => hunter(name, () => ({ shots: SWEEP }))),
    hunter('exact', (ships) => ({ shots: ships.flatMap(cellsOf) })),
  ];
  const matches = await runContest({ rules: ROW, games: 6, seed: 1 }, entrants, { jobs: 2 });
  const [{ fleets }] = entrants;
  expect(new Set(fleets).size).toBe(fleets.length);
  expect(fleets.length).toBeGreaterThan(2);
  expect(fleets.length).toBeLessThanOrEqual(6);
  for (const entrant of entrants) expect(entrant.fleets.toSorted()).toEqual(fleets.toSorted());
  const [best, ...equals] = standingsOf(['a', 'b', 'c', 'exact'], matches);
  expect(best).toMatchObject({ name: 'exact', shots: 2, games: 18 });
  expect(equals.map(({ rank }) => rank)).toEqual([2, 2, 2]);
});

test('a hunter that breaks off, or fires at a cell twice, loses that game alone', async () => {
  const entrants = [
    hunter('stops', () => ({ shots: inRow(0), problem: 'It crashed.' })),
    hunter('repeats', () => ({ shots: inRow(0, 0) })),
  ];
  const [match] = await runContest({ rules: ROW, games: 4, seed: 1 }, entrants, { jobs: 1 });
  const twice = (fault) => Array(2).fill({ ...fault, loses: 'game' });
  expect(match).toMatchObject([
    { wins: 2, faults: twice({ code: 'broke-off', detail: 'It crashed.' }) },
    { wins: 2, faults: twice({ code: 'repeated' }) },
  ]);
});

test('the games so far can be had at any time, and later games leave them as they were', async () => {
  const entrants = [...'ab'].map((name) => hunter(name, () => ({ shots: SWEEP })));
  const seen = [];
  const onProgress = (_done, _total, soFar) => seen.push(soFar()[0]);
  await runContest({ rules: ROW, games: 3, seed: 1 }, entrants, { jobs: 1, onProgress });
  expect(seen.map(([a, b]) => [a.games, a.wins + b.wins, a.shots.length + b.shots.length])).toEqual(
    [1, 2, 3].map((games) => [games, games, games]),
  );
});

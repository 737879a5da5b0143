import { PRESETS, reveal, shipSize, shotsOf, winnerOf } from '@battleship/engine';
import { expect, test } from 'vitest';
import { answersOf } from '../entrants/level.ts';
import { answerOf } from '../entrants/protocol.ts';
import { playMatch } from './match.ts';

const RULES = { ...PRESETS.classic, rows: 3, columns: 3, fleet: [shipSize(2)] };
const CORNER = [{ row: 2, column: 1, rows: 1, columns: 2 }];

const sweep = ({ chart, count = 1 }) =>
  [...chart.marks.keys()]
    .filter((index) => chart.marks[index] === 'unknown')
    .slice(0, count)
    .map((index) => ({
      row: Math.floor(index / chart.rules.columns),
      column: index % chart.rules.columns,
    }));

/** It sweeps, and hides in the last corner, unless `changes` has other answers. An error is a crash. */
function rival(name, changes = {}) {
  const answers = { hide: () => CORNER, fire: sweep, end: () => null, ...changes };
  const asked = [];
  const ask = async (question) => {
    asked.push(question);
    const game = asked.filter(({ type }) => type === 'hide').length - 1;
    const value = answers[question.type ?? 'fire'](question, game);
    if (value instanceof Error) return { fault: { code: 'crashed', detail: value.message } };
    return answerOf(value, question, 0);
  };
  return { name, asked, ask, stop: async () => {} };
}

const level = (name) => ({ name, ask: answersOf(name), stop: async () => {} });
const play = (rivals, games = 4, rules = RULES) =>
  playMatch({ rules, games, seed: 1 }, rivals, () => {});

test('the first shot alternates, and each has a sample in which it fired first', async () => {
  const [a, b] = await play([rival('a'), rival('b')], 5);
  expect(a).toMatchObject({ wins: 3, shots: [9, 9, 9], faults: [] });
  expect(b).toMatchObject({ wins: 2, shots: [9, 9], faults: [] });
  const early = [{ row: 0, column: 0, rows: 1, columns: 2 }];
  const samples = await play([rival('a'), rival('b', { hide: () => early })]);
  const games = samples.map(({ sample }) => sample);
  expect(games.map(winnerOf)).toEqual([1, 2]);
  expect(reveal(games[1], 1).ships).toMatchObject(early);
});

test("an entrant hears its enemy's shots, and sees its ships only at the end", async () => {
  const second = rival('b');
  await play([rival('a'), second], 1);
  const [hide, first, ...rest] = second.asked;
  expect(hide).toEqual({ type: 'hide', seed: expect.any(Number), rules: RULES });
  expect(first).toEqual({
    seed: expect.any(Number),
    chart: {
      rules: RULES,
      marks: Array(9).fill('unknown'),
      sunk: [],
      afloat: RULES.fleet,
      shots: [],
    },
    incoming: [{ at: { row: 0, column: 0 }, result: 'miss' }],
  });
  expect(rest[0].incoming).toEqual([{ at: { row: 0, column: 1 }, result: 'miss' }]);
  expect(first.seed).not.toBe(hide.seed);
  expect(rest.at(-1)).toMatchObject({ type: 'end', won: false, view: { enemyShips: CORNER } });
  expect(rest.at(-1).view.own.shots).toHaveLength(9);
});

test('one that does not hide gets all the fleets that there are', async () => {
  const watcher = rival('a');
  await play([watcher, rival('b', { hide: () => null })], 100);
  const fleets = watcher.asked.flatMap(({ view }) => (view ? JSON.stringify(view.enemyShips) : []));
  expect(new Set(fleets).size).toBe(12);
});

const inGame1 = (bad, good) => (question, game) => (game === 1 ? bad : good(question));

test.each([
  ['off-board', 'game', { fire: inGame1({ row: 3, column: 0 }, sweep) }],
  ['repeated', 'game', { fire: inGame1({ row: 0, column: 0 }, sweep) }],
  ['illegal-fleet', 'game', { hide: inGame1([], () => CORNER) }],
  ['illegal-fleet', 'game', { hide: inGame1([{ ...CORNER[0], column: 2 }], () => CORNER) }],
  [
    'illegal-fleet',
    'game',
    { hide: inGame1([{ row: 0, column: 0, rows: -1, columns: 1e15 }], () => CORNER) },
  ],
  ['not-a-fleet', 'match', { hide: inGame1([{ row: 0, column: 0 }], () => CORNER) }],
  ['not-a-cell', 'match', { fire: inGame1('1,a', sweep) }],
  ['crashed', 'match', { end: inGame1(new Error('at the end'), () => null) }],
])('the fault %s loses the %s', async (code, loses, changes) => {
  // Its enemy lies where a sweep begins, so it wins every game that it plays soundly.
  const weak = rival('b', { hide: () => [{ row: 0, column: 0, rows: 1, columns: 2 }] });
  const [faulty, other] = await play([rival('a', changes), weak]);
  expect(faulty.faults).toMatchObject([{ code, loses, game: 1 }]);
  expect(faulty.wins).toBe(loses === 'game' ? 3 : 1);
  expect(other.wins).toBe(code === 'crashed' ? 2 : 4 - faulty.wins);
});

test.each([
  ['hide', 'hide'],
  ['hide', 'fire'],
  ['fire', 'fire'],
])('of two that fail to %s and to %s, neither wins', async (...failing) => {
  const scores = await play(
    failing.map((type, index) => rival(`${index}`, { [type]: () => new Error() })),
  );
  expect(scores).toMatchObject(Array(2).fill({ wins: 0, faults: [{ code: 'crashed' }] }));
});

test('an entrant hears the end only of a game in which it was asked to hide', async () => {
  const second = rival('b');
  const [, { wins }] = await play([rival('a', { hide: () => [] }), second], 2);
  expect([wins, second.asked.map(({ type }) => type)]).toEqual([2, ['hide', 'end']]);
});

test('under salvo an entrant is told how many shots its fleet has left', async () => {
  const sweeper = rival('a', { hide: () => null });
  const [{ faults, sample }] = await play([sweeper, level('hard')], 1, PRESETS.salvo);
  const counts = sweeper.asked.flatMap(({ count }) => count ?? []);
  expect([faults, counts[0]]).toEqual([[], 5]);
  expect(counts.at(-1)).toBeLessThan(5);
  const fired = shotsOf(sample).filter(({ player }) => player === 1);
  expect(fired).toHaveLength(counts.reduce((sum, count) => sum + count));
});

test('`expert` learns over a match', async () => {
  const fleet = [5, 4, 3, 3, 2].map((columns, index) => ({
    row: 2 * index,
    column: index,
    rows: 1,
    columns,
  }));
  const [expert] = await play(
    [level('expert'), rival('b', { hide: () => fleet })],
    5,
    PRESETS.classic,
  );
  expect(expert.shots[0]).toBeGreaterThan(28);
  expect(expert.shots.at(-1)).toBeLessThan(23);
});

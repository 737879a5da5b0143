import { PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { playBatch } from './batch.ts';
import { answerOf } from './entrants/protocol.ts';

const play = (rules, shoot) =>
  playBatch({ rules, habit: 'uniform', games: 5, seed: 1 }, { first: 0, end: 5 }, (question) =>
    answerOf(shoot(question), question, 0),
  );

const cellAt = (index) => ({ row: Math.floor(index / 10), column: index % 10 });
const sweep = ({ chart, count = 1 }) =>
  Array.from({ length: count }, (_, index) => cellAt(chart.shots.length + index));

test('a sweep in salvos of five takes a fifth of the turns, on the same fleets', async () => {
  const single = await play(PRESETS.classic, sweep);
  const salvo = await play(PRESETS.salvo, sweep);
  expect(salvo.turns).toEqual(single.turns.map((shots) => Math.ceil(shots / 5)));
});

test.each([
  ['repeated', [0, 1, 2, 3, 0]],
  ['off-board', [0, 1, 2, 3, 100]],
  ['not-a-salvo', [0, 1, 2, 3]],
  ['not-a-salvo', [0, 1, 2, 3, 4, 5]],
  ['not-a-salvo', [0, 1, 2, 3, 4.5]],
])('a salvo is %s at %j', async (code, cells) => {
  const { fault } = await play(PRESETS.salvo, () => cells.map(cellAt));
  expect(fault).toMatchObject({ code, game: 0 });
});

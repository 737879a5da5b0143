import { LEVELS, newGame, PLAYERS, play, unwrap, viewOf, winnerOf } from '@battleship/engine';
import { expect, test } from 'vitest';
import { rulesOf, uniformFleet } from '../test/games.ts';
import { computerMoves } from './index.ts';

const rules = rulesOf(6, '4:1,3:1,2:1');
const start = (setup) => unwrap(newGame({ rules, dialogue: 'slagskip', seed: 1, ...setup }));
const movesOf = (game, level) =>
  PLAYERS.flatMap((player) => computerMoves(viewOf(game, player), level, 1));

test.each(LEVELS)('%s plays both seats of a whole game, and hides differently in each', (level) => {
  let game = start();
  while (!winnerOf(game)) game = unwrap(play(game, ...movesOf(game, level)));
  expect(viewOf(game, 1).own.ships).not.toEqual(viewOf(game, 2).own.ships);
  expect(movesOf(game, level)).toEqual([]);
});

test('a fleet that is all placed stays where it lies', () => {
  const game = unwrap(play(start(), { type: 'arrange', player: 1, ships: uniformFleet(rules, 1) }));
  expect(computerMoves(viewOf(game, 1), 'hard', 1)).toEqual([{ type: 'ready', player: 1 }]);
});

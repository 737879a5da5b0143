import {
  cellsCalled,
  LEVELS,
  newGame,
  PLAYERS,
  play,
  unwrap,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import { expect, test } from 'vitest';
import { rulesOf, uniformFleet, untouched } from '../test/games.ts';
import { computerMoves, computerShots } from './index.ts';

const rules = rulesOf(6, '4:1,3:1,2:1');
const start = (setup) => unwrap(newGame({ rules, dialogue: 'slagskip', seed: 1, ...setup }));
const movesOf = (game, level) =>
  PLAYERS.flatMap((player) => computerMoves(viewOf(game, player), level, 1));

const VARIANTS = [{}, { placement: 'together' }, { rules: { ...rules, salvo: true } }];

test.each(LEVELS)('%s plays both seats of a whole game, and hides differently in each', (level) => {
  for (const variant of VARIANTS) {
    let game = start(variant);
    while (!winnerOf(game)) game = unwrap(play(game, ...movesOf(game, level)));
    expect(viewOf(game, 1).own.ships).not.toEqual(viewOf(game, 2).own.ships);
    expect(movesOf(game, level)).toEqual([]);
  }
});

test('while both place, a seat that is ready waits', () => {
  const game = start({ placement: 'together' });
  const waiting = unwrap(play(game, ...computerMoves(viewOf(game, 2), 'hard', 1)));
  expect(movesOf(waiting, 'hard').map(({ player }) => player)).toEqual([1, 1]);
});

test('scripted shots fill salvos in order, and the level calls the rest', () => {
  const script = [0, 1, 2, 3].map((column) => ({ row: 5, column }));
  let game = start({ rules: { ...rules, salvo: true }, computer: { level: 'hard', script } });
  const salvos = [];
  while (salvos.length < 2) {
    const moves = movesOf(game, 'hard');
    if (moves[0].player === 2 && moves[0].type === 'salvo') salvos.push(cellsCalled(moves[0]));
    game = unwrap(play(game, ...moves));
  }
  expect(salvos.flat().slice(0, 4)).toEqual(script);
  expect(salvos[1].length).toBeGreaterThan(1);
});

test.each([0, 1.5, 37])('a salvo of %d shots on 36 cells is refused', (count) => {
  expect(() => computerShots(untouched(rules), 'hard', 1, count)).toThrow('36 cells left');
});

test('a fleet that is all placed stays where it lies', () => {
  const game = unwrap(play(start(), { type: 'arrange', player: 1, ships: uniformFleet(rules, 1) }));
  expect(computerMoves(viewOf(game, 1), 'hard', 1)).toEqual([{ type: 'ready', player: 1 }]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterShots, anyGame, at, rulesOf, start, withBoards } from '../test/games.ts';
import {
  Board,
  historyOf,
  momentsOf,
  play,
  replay,
  shotsOf,
  turnsOf,
  unwrap,
  winnerOf,
} from './index.ts';

test('any history, sent as JSON, replays to the same game', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const replayed = unwrap(replay(JSON.parse(JSON.stringify(historyOf(game)))));
      expect([replayed.value, replayed.context]).toEqual([game.value, game.context]);
    }),
  );
});

test('a run of hits is one turn', () => {
  const board = new Board('XXX|...');
  const game = afterShots(
    withBoards(start(rulesOf(2, 3, '3:1', { fireAgain: true })), board, board),
    '1,a 1,b 2,a 2,a',
  );
  expect(turnsOf(shotsOf(game)).map((turn) => turn.length)).toEqual([3, 1]);
});

test('a game can be played on from any of its moments', () => {
  const board = new Board('XX.|...');
  const game = afterShots(withBoards(start(rulesOf(2, 3, '2:1')), board, board), '1,a 2,a 1,b');
  const moments = momentsOf(game);
  expect(moments.map((moment) => shotsOf(moment).length)).toEqual([0, 1, 2, 3]);
  const branch = unwrap(play(moments[2], { type: 'fire', player: 1, at: at('2,b') }));
  expect([winnerOf(game), winnerOf(branch)]).toEqual([1, undefined]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterShots, anyRules, randomShot, rulesOf, start, withBoards } from '../test/games.ts';
import {
  Board,
  emptyCellsOf,
  makeCoordinate,
  packFleet,
  play,
  Random,
  screenViewOf,
  shotsOf,
  turnOf,
  unwrap,
  viewOf,
} from './index.ts';

test('a view is the same against two hidden fleets, until it is told something different', () => {
  let compared = 0;
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const random = new Random(seed);
      const hide = () => ({ ...rules, ships: unwrap(packFleet(rules, { random })) });
      const own = hide();
      let games = [hide(), hide()].map((enemy) => withBoards(start(rules), own, enemy));
      const told = (game) => {
        const wrecks = shotsOf(game)
          .filter(({ result }) => result === 'sunk')
          .map(({ player, at }) => game.context.sides[3 - player].board.cellAt(at).ship)
          .map((ship) => ({ ...ship, letter: '' }));
        return JSON.stringify([shotsOf(game), turnOf(game), wrecks]);
      };
      while (told(games[0]) === told(games[1])) {
        expect(viewOf(games[0], 1)).toEqual(viewOf(games[1], 1));
        compared++;
        if (!turnOf(games[0])) break;
        const shot = randomShot(games[0], random);
        games = games.map((game) => unwrap(play(game, shot)));
      }
    }),
  );
  expect(compared).toBeGreaterThan(500);
});

test.each([
  [true, 'sunk', 1],
  [false, 'hit', 2],
])('with announce %s, a sinking is told as %s', (announce, mark, afloat) => {
  const board = new Board('X.X|...');
  const game = afterShots(
    withBoards(start(rulesOf(2, 3, '1:2', { announce })), board, board),
    '1,a',
  );
  const { enemy, shots } = viewOf(game, 1);
  expect([enemy.marks[0], enemy.shots[0].result, shots[0].result]).toEqual([mark, mark, mark]);
  expect(enemy.afloat).toHaveLength(afloat);
});

test("only the computer sees the computer's script", () => {
  const game = start(rulesOf(2, 3, '1:1'), { level: 'easy', script: [{ row: 1, column: 1 }] });
  expect([viewOf(game, 1).script.length, viewOf(game, 2).script.length]).toEqual([0, 1]);
});

test.each([
  ['any', ''],
  ['corners', '1,b 2,a'],
  ['none', '1,b 2,a 2,b'],
])('with contact %s, the cells that a wreck empties are "%s"', (contact, cells) => {
  const board = new Board('X.......X');
  const game = afterShots(
    withBoards(start(rulesOf(3, 3, '1:2', { contact })), board, board),
    '1,a',
  );
  expect(emptyCellsOf(viewOf(game, 1).enemy).map(makeCoordinate).join(' ')).toBe(cells);
});

test.each([
  ['own', [1, 0]],
  ['public', [0, 0]],
  ['spy', [1, 1]],
])('a screen with sight %s shows %j ships, and all of them at the end', (sight, shown) => {
  const board = new Board('X...');
  const game = withBoards(start(rulesOf(2, 2, '1:1')), board, board);
  const shipsShown = (moment) => {
    const { own, enemyShips } = screenViewOf(moment, 1, sight);
    return [own.ships.length, enemyShips.length];
  };
  expect(shipsShown(game)).toEqual(shown);
  expect(shipsShown(afterShots(game, '1,a'))).toEqual([1, 1]);
});

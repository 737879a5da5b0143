import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules, at, randomShot, rulesOf, start, withBoards } from '../test/games.ts';
import {
  Board,
  cellsCalled,
  checkMarked,
  makeSave,
  momentsOf,
  opponentOf,
  packFleet,
  parseSave,
  play,
  Random,
  shotsOf,
  Target,
  turnOf,
  unwrap,
  viewOf,
  winnerOf,
} from './index.ts';

const board = new Board('X.X|...|XX.');
const game = withBoards(start(rulesOf(3, 3, '2:1,1:2', { salvo: true })), board, board);
const salvo = (player, cells) => ({ type: 'salvo', player, at: cells.split(' ').map(at) });

test('a turn is a shot for each ship afloat, each answered as if fired alone, up to a winning one', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (others, seed) => {
      const rules = { ...others, salvo: true, announce: true, fireAgain: false };
      const random = new Random(seed);
      const boards = [1, 2].map(() => ({ ...rules, ships: unwrap(packFleet(rules, { random })) }));
      const targets = { 1: new Target(rules, boards[1]), 2: new Target(rules, boards[0]) };
      let now = withBoards(start(rules), ...boards);
      for (let player = 1; !winnerOf(now); player = opponentOf(player)) {
        const target = targets[player];
        const open = target.chart.marks.filter((mark) => mark === 'unknown').length;
        const move = randomShot(now, random);
        expect(turnOf(now)).toBe(player);
        expect(cellsCalled(move)).toHaveLength(
          Math.min(targets[opponentOf(player)].chart.afloat.length, open),
        );
        now = unwrap(play(now, move));
        for (const cell of cellsCalled(move)) if (!target.isDefeated) target.fire(cell);
        expect(viewOf(now, player).enemy).toEqual(target.chart);
        expect(winnerOf(now)).toBe(target.isDefeated ? player : undefined);
      }
    }),
  );
});

test.each([
  [{ code: 'shots-due', due: 3 }, salvo(1, '1,a 1,b')],
  [{ code: 'shots-due', due: 3 }, salvo(1, '1,a 1,b 1,c 2,a')],
  [
    { code: 'shots-due', due: 3 },
    { type: 'fire', player: 1, at: at('1,a') },
  ],
  [{ code: 'salvo-repeats' }, salvo(1, '1,a 1,b 1,a')],
  [{ code: 'shot-off-board' }, salvo(1, '1,a 1,b 4,a')],
])('a salvo is refused whole with %j', (refusal, move) => {
  expect(play(game, move).refusal).toEqual(refusal);
});

const won = unwrap(
  play(
    game,
    salvo(1, '1,a 3,a 3,b'),
    { type: 'fire', player: 2, at: at('2,a') },
    salvo(1, '2,a 1,c 2,b'),
  ),
);

test('a winning salvo is saved with the cells that were never answered', () => {
  expect(JSON.parse(unwrap(makeSave(won)))).toMatchObject({ version: 2, unanswered: ['2,b'] });
  expect(momentsOf(won).map((moment) => shotsOf(moment).length)).toEqual([0, 3, 4, 6]);
});

test.each([
  [{ code: 'save-field', path: 'rules.salvo' }, (save) => Object.assign(save, { version: 1 })],
  [{ code: 'save-shot', shot: 5, cause: { code: 'shots-due' } }, (save) => delete save.unanswered],
  [{ code: 'save-shot', shot: 6 }, (save) => save.unanswered.unshift(save.shots.pop().at)],
  [
    { code: 'save-shot', shot: 7 },
    (save) => save.shots.push({ player: 1, at: save.unanswered.pop(), result: 'miss' }),
  ],
  [{ code: 'save-field', path: 'unanswered' }, (save) => Object.assign(save, { shots: [] })],
  [{ code: 'save-field', path: 'resigned' }, (save) => Object.assign(save, { resigned: 2 })],
])('a salvo save that is tampered with is refused with %j', (refusal, tamper) => {
  const save = JSON.parse(unwrap(makeSave(won)));
  tamper(save);
  expect(parseSave(JSON.stringify(save)).refusal).toMatchObject(refusal);
});

test.each([
  ['1,b', undefined],
  ['1,b 2,b 3,c', undefined],
  ['1,b 2,a', 'shot-repeated'],
  ['4,a', 'shot-off-board'],
  ['1,b 1,b', 'salvo-repeats'],
  ['1,b 2,b 3,c 1,a', 'shots-due'],
])('marking %s for the second salvo is refused with %s', (cells, code) => {
  const later = unwrap(play(game, salvo(1, '2,a 2,c 3,a'), salvo(2, '2,a 2,b 2,c')));
  expect(checkMarked(viewOf(later, 1), cells.split(' ').map(at))?.code).toBe(code);
});

import { expect, test } from 'vitest';
import { Battleship, SAMPLE_LEVELS } from './index.ts';

test('x is the column, and only a new hit is true', () => {
  const board = new Battleship(SAMPLE_LEVELS[1]);
  expect(board.getSize()).toBe(10);
  expect([board.getCellCharacter(5, 6), board.isCellHit(5, 6)]).toEqual(['~', false]);
  expect([board.fire(5, 6), board.fire(5, 6), board.fire(6, 5), board.fire(10, 0)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([board.getCellCharacter(5, 6), board.getCellCharacter(6, 5)]).toEqual(['X', '.']);
  expect([board.isCellHit(5, 6), board.isCellHit(6, 5)]).toEqual([true, true]);
  expect([true, false, null].map((hit) => board.countShips(hit))).toEqual([1, 17, 18]);
});

test('init starts again, with the letters and damage of the new level', () => {
  const board = new Battleship();
  board.fire(0, 0);
  board.init('Bb..');
  expect([board.getCellCharacter(0, 0), board.getCellCharacter(1, 0)]).toEqual(['~', 'B']);
  expect([board.getSize(), board.countShips(true)]).toEqual([2, 1]);
});

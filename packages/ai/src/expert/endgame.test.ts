import { expect, test } from 'vitest';
import { rulesOf, untouched } from '../../test/games.ts';
import { listLayouts } from '../inference/list.ts';
import { positionOf } from '../inference/position.ts';
import { Endgame } from './endgame.ts';

test.each([
  [[1, 1, 5], 2],
  [[5, 1, 1], 0],
])('with masses %j on three cells, the first shot is at cell %i', (masses, cell) => {
  const position = positionOf(untouched({ ...rulesOf(3, '1:1'), rows: 1 }));
  const endgame = new Endgame(position, listLayouts(position, 10, 1000), masses, 1000);
  expect(endgame.bestOf([1, 0, 2])).toBe(cell);
});

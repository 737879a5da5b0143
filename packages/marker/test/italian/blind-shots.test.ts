import { expect, test } from 'vitest';
import { blindShotsAt } from '../../src/briefs/italian/model/blind-shots.ts';
import { Board } from '../../src/briefs/italian/model/board.ts';
import { cellAt, shipAt } from '../../src/briefs/italian/model/ships.ts';

test('a shot is granted its share of the places of the ships that are still hidden', () => {
  const board = new Board({ rows: 3, columns: 5, fleet: [3, 2] });
  board.add(shipAt(3, 1, 'a', 'V'));
  board.add(shipAt(2, 1, 'e', 'V'));
  for (const name of ['2c', '1a', '2a', '3b', '3d', '2e', '1c']) {
    board.fire(cellAt(Number(name[0]), name[1]));
  }
  // 2a and 3b lie by a ship that was found, and nothing is left to find at 1c.
  expect(blindShotsAt(board)).toEqual([
    { chance: expect.closeTo(4 / 14 + 4 / 22), isHit: false },
    { chance: expect.closeTo(5 / 14), isHit: true },
    { chance: expect.closeTo(3 / 9), isHit: false },
    { chance: expect.closeTo(3 / 6), isHit: true },
  ]);
});

import { Board, chartOf, PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { pack, unpack } from './packing.ts';

test('a module gets the very chart that was packed, after each shot at an oblong board', () => {
  const rules = { ...PRESETS.classic, rows: 3, columns: 5 };
  let board = new Board({ ...rules, ships: [{ row: 1, column: 2, rows: 1, columns: 3 }] });
  for (let cell = 0; cell < 15; cell++) {
    board = board.fire({ row: cell % 3, column: Math.floor(cell / 3) });
    const question = { seed: 7, chart: chartOf(rules, board), incoming: board.shots.slice(-1) };
    expect(unpack(JSON.parse(JSON.stringify(pack(question))))).toEqual(question);
  }
});

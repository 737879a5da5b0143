import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from './board.ts';
import { chartOf } from './chart.ts';
import { coordinateOf } from './grid.ts';
import { Random } from './random.ts';
import { RefusalError } from './result.ts';
import { PRESETS } from './rules.ts';
import { Target } from './target.ts';

// Not square, with a wide ship, ships that touch, a wounded ship and one sunk from the start.
const start = new Board('AAA.b.|AAA.b.|CCCC..|.....D|eEE...');

test('a target keeps the very chart that a board gives, and leaves earlier charts alone', () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, announce) => {
      const rules = { ...PRESETS.classic, rows: 5, columns: 6, announce };
      const target = new Target(rules, start);
      const cells = start.cells.map((_, index) => coordinateOf(start, index));
      let board = start;
      const [kept, rebuilt] = [[target.chart], [chartOf(rules, board)]];
      for (const at of new Random(seed).shuffled(cells)) {
        expect(target.checkShot(at)).toEqual(board.checkShot(at));
        if (board.checkShot(at)) continue;
        target.fire(at);
        board = board.fire(at);
        expect(target.isDefeated).toBe(board.isDefeated);
        kept.push(target.chart);
        rebuilt.push(chartOf(rules, board));
      }
      expect(kept).toStrictEqual(rebuilt);
    }),
    { numRuns: 25 },
  );
});

test.each([
  [{ row: 0, column: 4 }, 'shot-repeated'],
  [{ row: 0, column: 6 }, 'shot-off-board'],
  [{ row: 0.5, column: 0 }, 'shot-off-board'],
])('a shot at %o is refused as %s', (at, code) => {
  const target = new Target({ ...PRESETS.classic, rows: 5, columns: 6 }, start);
  expect(() => target.fire(at)).toThrow(new RefusalError({ code }));
});

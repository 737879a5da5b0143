import { expect, test } from 'vitest';
import { rulesOf, untouched } from '../../test/games.ts';
import { berthsIn } from '../inference/bits.ts';
import { infer } from '../inference/infer.ts';
import { positionOf, spread } from '../inference/position.ts';
import { chancesByTrios } from './trios.ts';

test.each([
  [5, '4:1,3:1,2:1', 1e-12],
  [6, '3:2,2:1', 1e-12],
  [6, '2:3', 1e-12],
  [10, '5:1,3:2,2:1', 0.003],
])('on side %i, the chances for %s are within %d of the count', (side, fleet, tolerance) => {
  const chart = untouched(rulesOf(side, fleet, { contact: 'corners' }));
  const position = positionOf(chart);
  const chances = chancesByTrios(position, new Float64Array(32 * position.atlas.words).fill(1));
  const { exact, probabilities } = infer(chart);
  const errors = spread(position, berthsIn(position.open), chances).map((chance, cell) =>
    Math.abs(chance - probabilities[cell]),
  );
  expect(exact).toBe(true);
  expect(Math.max(...errors)).toBeLessThan(tolerance);
});

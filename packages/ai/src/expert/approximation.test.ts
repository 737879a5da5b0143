import { PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { chartsOfGame } from '../../test/games.ts';
import { berthsIn } from '../inference/bits.ts';
import { infer } from '../inference/infer.ts';
import { positionOf, sumByCell } from '../inference/position.ts';
import { approximate } from './approximation.ts';
import { TUNED_PRESETS } from './weights.ts';

test.each(TUNED_PRESETS)('the quick chances follow the inference in a game of %s', (preset) => {
  const charts = chartsOfGame(PRESETS[preset], 1, 'expert').filter((_, shot) => shot % 8 === 0);
  const errors = charts.flatMap((chart) => {
    const position = positionOf(chart);
    const { chances } = approximate(position);
    const quick = sumByCell(position, berthsIn(position.open), chances);
    return [...infer(chart, { budget: 5_000_000 }).probabilities]
      .map((chance, cell) => Math.abs(chance - quick[cell]))
      .filter((_, cell) => chart.marks[cell] === 'unknown');
  });
  // Correcting pair by pair is the rougher the more ships there are.
  const tolerance = 0.002 * PRESETS[preset].fleet.length;
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(tolerance);
});

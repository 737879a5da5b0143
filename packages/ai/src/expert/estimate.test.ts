import { PRESET_NAMES, PRESETS } from '@battleship/engine';
import { expect, test } from 'vitest';
import { chartsOfGame } from '../../test/games.ts';
import { berthsIn } from '../inference/bits.ts';
import { infer, REVIEW_BUDGET } from '../inference/infer.ts';
import { positionOf, spread } from '../inference/position.ts';
import { estimate } from './estimate.ts';
import { expertShot } from './shot.ts';

test.each(PRESET_NAMES)('the quick chances follow the inference in a game of %s', (preset) => {
  const charts = chartsOfGame(PRESETS[preset], 1, expertShot).filter((_, shot) => shot % 8 === 0);
  const errors = charts.flatMap((chart) => {
    const position = positionOf(chart);
    const { chances } = estimate(position, new Float64Array(32 * position.atlas.words).fill(1));
    const quick = spread(position, berthsIn(position.open), chances);
    return [...infer(chart, { budget: REVIEW_BUDGET }).probabilities]
      .map((chance, cell) => Math.abs(chance - quick[cell]))
      .filter((_, cell) => chart.marks[cell] === 'unknown');
  });
  // Amending pair by pair is the rougher the more ships there are.
  const tolerance = 0.002 * PRESETS[preset].fleet.length;
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(tolerance);
});

import { indexOf, PRESETS } from '@battleship/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { meanOf } from '../../scripts/statistics.ts';
import { playTrial, withoutLuck } from '../../scripts/tuning/trial.ts';
import {
  chartsOfGame,
  expertWith,
  rulesOf,
  tinyRules,
  turnsOfGame,
  uniformFleet,
  untouched,
} from '../../test/games.ts';
import { fewestShots, shotsOverAllLayouts } from '../../test/optimum.ts';
import { infer } from '../inference/infer.ts';
import { TUNED_PRESETS } from './weights.ts';

const expertShot = expertWith('people');
const withoutHabits = expertWith('uniform');

test('the exhaustive search agrees with a sum done by hand', () => {
  // Three equally likely cells take 1, 2 and 3 shots.
  expect(fewestShots({ ...rulesOf(3, '1:1'), rows: 1 })).toBe(6);
});

test.each([rulesOf(3, '2:1'), rulesOf(3, '2:1,1:1', { contact: 'none' }), rulesOf(4, '2:1')])(
  'plays a board of few equally likely layouts perfectly (%#)',
  (rules) => {
    expect(shotsOverAllLayouts(rules, 1, withoutHabits)).toBe(fewestShots(rules));
  },
);

test('comes within 2% of the optimum with two ships on 4×4', () => {
  const rules = rulesOf(4, '3:1,2:1', { contact: 'corners' });
  const ratio = shotsOverAllLayouts(rules, 1, expertShot) / fewestShots(rules);
  expect(ratio).toBeGreaterThanOrEqual(1);
  expect(ratio).toBeLessThan(1.02);
});

test('on boards that start damaged, under any rules, never gives away half of the best chance', () => {
  const shares = [];
  const boards = fc.sample(fc.tuple(tinyRules, fc.nat(), fc.nat(3)), 150);
  for (const [rules, seed, damaged] of boards) {
    for (const { chart, at } of turnsOfGame(rules, seed, 'expert', undefined, damaged)) {
      // These are counted, and the counts are held to brute force elsewhere.
      const { probabilities } = infer(chart);
      const best = Math.max(...probabilities.filter((_, cell) => chart.marks[cell] === 'unknown'));
      shares.push(probabilities[indexOf(rules, at)] / best);
    }
  }
  expect(Math.min(...shares)).toBeGreaterThan(0.5);
});

test('sinks uniform classic fleets as fast as its benchmark says, once luck is taken out', () => {
  const rules = PRESETS.classic;
  const trials = Array.from({ length: 120 }, (_, seed) =>
    playTrial(rules, uniformFleet(rules, seed), seed, (chart) =>
      indexOf(rules, expertShot(chart, seed)),
    ),
  );
  // Three standard errors above the benchmark's figure. `hard` needs 44.8.
  expect(meanOf(withoutLuck(trials))).toBeLessThan(44.5);
});

test.each(TUNED_PRESETS)('picks up a game of %s where it left off', (preset) => {
  const charts = chartsOfGame(PRESETS[preset], 1, expertShot);
  const { shots } = charts.at(-1);
  // Backwards, so that nothing remembered from the shot before can help.
  for (let turn = shots.length - 1; turn >= 0; turn--) {
    expect(shots[turn].at).toEqual(expertShot(structuredClone(charts[turn]), 1));
  }
});

test('plays by the rules of this game, not those of the one before', () => {
  const silent = { ...PRESETS.classic, announce: false };
  const playAfter = (...earlier) => {
    for (const rules of earlier) expertShot(untouched(rules), 1);
    return [1, 2, 3].map((seed) => chartsOfGame(silent, seed, expertShot).at(-1).shots);
  };
  const { italian, russian, classic } = PRESETS;
  expect(playAfter(italian, russian, classic)).toEqual(playAfter(italian, russian));
});

import { indexOf, PRESETS } from '@battleship/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chartsOfGame,
  expertWith,
  rulesOf,
  tinyRules,
  turnsOfGame,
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

test('on boards that start damaged, under any rules, gives away little of the best chance', () => {
  let [taken, offered] = [0, 0];
  const boards = fc.sample(fc.tuple(tinyRules, fc.nat(), fc.nat(3)), 150);
  for (const [rules, seed, damaged] of boards) {
    for (const { chart, at } of turnsOfGame(rules, seed, 'expert', undefined, damaged)) {
      // These are counted, and the counts are held to brute force elsewhere.
      const { probabilities } = infer(chart);
      const chance = probabilities[indexOf(rules, at)];
      expect(chance).toBeGreaterThan(0);
      taken += chance;
      offered += Math.max(...probabilities.filter((_, cell) => chart.marks[cell] === 'unknown'));
    }
  }
  expect(taken / offered).toBeGreaterThan(0.97);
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

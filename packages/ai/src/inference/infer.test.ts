import { type Chart, CONTACTS, coordinateOf, covers, PRESETS } from '@battleship/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layoutsFitting, shareOfLayouts } from '../../test/brute-force.ts';
import { chartsOfGame, rulesOf, tinyRules, uniformFleet, untouched } from '../../test/games.ts';
import { TUNED_PRESETS } from '../expert/weights.ts';
import { type Inference, infer } from './infer.ts';

const REVIEW_BUDGET = 5_000_000;
const UNLIMITED = { budget: Number.POSITIVE_INFINITY };

function worstError(a: Inference, b: Inference): number {
  return Math.max(...a.probabilities.map((p, cell) => Math.abs(p - b.probabilities[cell])));
}

describe('counting', () => {
  test.each([
    [5, '4:1,3:1,2:1', [9024n, 1200n, 752n]],
    [10, '2:2', [15_626n, 14_460n, 13_952n]],
    [5, '5:3', [20n, 2n, 2n]],
  ])('gives the known counts for side %i and fleet %s', (side, fleet, counts) => {
    const found = CONTACTS.map((contact) => infer(untouched(rulesOf(side, fleet, { contact }))));
    expect(found).toMatchObject(counts.map((layouts) => ({ exact: true, layouts })));
  });

  test('finds no layout where there is none', () => {
    const chart = untouched(rulesOf(4, '4:3'));
    expect(infer(chart).layouts).toBe(8n);
    const apart: Chart = { ...chart, rules: { ...chart.rules, contact: 'none' } };
    expect(infer(apart)).toEqual({ exact: true, layouts: 0n, probabilities: new Float64Array(16) });
  });

  test('agrees with brute force under any rules, damaged boards included', () => {
    const agrees = fc.property(tinyRules, fc.nat(), fc.nat(3), (rules, seed, damaged) => {
      const charts = chartsOfGame(rules, seed, undefined, undefined, damaged);
      const chart = charts[seed % charts.length];
      const layouts = layoutsFitting(chart);
      const found = infer(chart);
      expect(found).toMatchObject({ exact: true, layouts: BigInt(layouts.length) });
      expect([...found.probabilities]).toEqual(shareOfLayouts(rules, layouts));
    });
    fc.assert(agrees, { numRuns: 120 });
  });

  test('is always finished on 8×8 with four ships', () => {
    const rules = rulesOf(8, '2x3:1,4:1,3:1,2:1', { announce: false });
    for (const chart of chartsOfGame(rules, 1))
      expect(infer(chart, { budget: 1 }).exact).toBe(true);
  });
});

describe('sampling', () => {
  test.each([
    ['classic', 15_046_987_768],
    ['italian', 2_898_771_376],
    ['russian', 1_855_545_978_831_780],
  ] as const)('estimates the known count for %s', (preset, layouts) => {
    const found = infer(untouched(PRESETS[preset]), { budget: REVIEW_BUDGET });
    expect(found.exact).toBe(false);
    expect(Number(found.layouts) / layouts).toBeCloseTo(1, 1);
  });

  test.each(TUNED_PRESETS)('comes close to counting in a game of %s', (preset) => {
    const budget = REVIEW_BUDGET / 2;
    const chart = chartsOfGame(PRESETS[preset], 3).findLast(
      (candidate) => !infer(candidate, { budget }).exact,
    );
    const [sampled, counted] = [infer(chart, { budget }), infer(chart, UNLIMITED)];
    expect(worstError(sampled, counted)).toBeLessThan(0.03);
    expect(Number(sampled.layouts) / Number(counted.layouts)).toBeCloseTo(1, 1);
  });

  test("is within 0.01 on a third of a hint's budget", () => {
    const chart = untouched(rulesOf(8, '5:1,4:1,3:2,2:1', { contact: 'corners' }));
    const sampled = infer(chart, { budget: 4 * REVIEW_BUDGET });
    expect(sampled.exact).toBe(false);
    expect(worstError(sampled, infer(chart, UNLIMITED))).toBeLessThan(0.01);
  });

  test.each([1, 20_000])('gives 0 and 1 only where counting does, on a budget of %i', (budget) => {
    for (const chart of chartsOfGame(PRESETS.slagskip, 2).slice(40)) {
      const rough = infer(chart, { budget }).probabilities;
      const { probabilities } = infer(chart, UNLIMITED);
      const isWrong = (p, cell) => (p === 0 || p === 1) && p !== probabilities[cell];
      expect(rough.filter(isWrong)).toHaveLength(0);
    }
  });

  test('is never certain of a ship where there is sea, on a board that is nearly all ships', () => {
    const rules = rulesOf(10, '5:4,4:6,3:8,2:10', { announce: false });
    const ships = uniformFleet(rules, 1);
    const isSea = (cell) => !ships.some((ship) => covers(ship, coordinateOf(rules, cell)));
    for (const chart of chartsOfGame(rules, 1, 'easy', ships).filter((_, shot) => shot % 8 === 0)) {
      const { probabilities } = infer(chart, { budget: 500_000 });
      expect(probabilities.filter((p, cell) => p === (isSea(cell) ? 1 : 0))).toHaveLength(0);
    }
  });

  test('gives no count where it has found too few layouts', () => {
    // A hundred squares tile this board in one way.
    const chart = untouched(rulesOf(20, '2x2:100'));
    const { exact, layouts, probabilities } = infer(chart, { budget: REVIEW_BUDGET });
    expect([exact, layouts]).toEqual([false, null]);
    expect(Math.min(...probabilities)).toBeGreaterThan(0);
  });

  test('depends on the chart and the seed alone', () => {
    const ask = (seed: number) => infer(untouched(PRESETS.classic), { seed, budget: 50_000 });
    const first = ask(1);
    expect(ask(2)).not.toEqual(first);
    expect(ask(1)).toEqual(first);
  });

  test.each([
    rulesOf(20, '5:12,4:12,3:24,2:12', { announce: false }),
    rulesOf(20, '2:200', { announce: false }),
    rulesOf(20, '1:100', { contact: 'none' }),
  ])('answers on a crowded 20×20 (%#)', (rules) => {
    for (const chart of chartsOfGame(rules, 1).filter((_, shot) => shot % 130 === 0)) {
      const { layouts, probabilities } = infer(chart, { budget: REVIEW_BUDGET });
      expect(layouts === null || layouts > 0n).toBe(true);
      expect(probabilities.every((p) => p >= 0 && p <= 1)).toBe(true);
    }
  });
});

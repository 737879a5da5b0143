import { coordinateOf, Target } from '@battleship/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutsFitting, shareOfLayouts } from '../../test/brute-force.ts';
import { chartsOfGame, rulesOf } from '../../test/games.ts';
import { listLayouts } from '../inference/list.ts';
import { positionOf } from '../inference/position.ts';
import { Rollout } from './rollout.ts';

const rules = rulesOf(4, '3:1,2:1', { contact: 'corners' });
// No two alike, so that both ways of playing break ties the same way.
const bias = Float64Array.from({ length: 16 }, (_, cell) => 1 + cell / 1000);

/** Unequal, and whole numbers. */
const massOf = (ships) => 1 + ships.reduce((sum, { row, rows }) => sum + row * rows, 0);

function rolloutAt(chart, budget = Number.POSITIVE_INFINITY) {
  const position = positionOf(chart);
  const layouts = listLayouts(position, 1000, 1e6);
  const masses = layouts.map((berths) =>
    massOf([...chart.sunk, ...berths.map((berth) => position.index.shipAt(berth))]),
  );
  return new Rollout(position, layouts, masses, bias, budget);
}

/** Plays one layout through the engine, with each shot worked out by brute force. */
function missesAgainst(ships, chart, first, known) {
  const target = new Target(rules, { ...rules, ships, damage: chart.shots.map(({ at }) => at) });
  for (let cell = first; ; ) {
    target.fire(coordinateOf(rules, cell));
    if (target.isDefeated) return target.chart.shots.filter((s) => s.result === 'miss').length;
    const key = JSON.stringify([target.chart.marks, target.chart.sunk]);
    if (!known.has(key)) {
      const odds = shareOfLayouts(rules, layoutsFitting(target.chart), massOf).map((share, at) =>
        target.chart.marks[at] === 'unknown' ? (bias[at] * share) / (1 - share) : 0,
      );
      known.set(key, odds.indexOf(Math.max(...odds)));
    }
    cell = known.get(key);
  }
}

test('counts the misses that playing every layout through the engine gives', () => {
  const agrees = fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), (seed, shots) => {
    const chart = chartsOfGame(rules, seed)[shots];
    const layouts = layoutsFitting(chart);
    const shares = shareOfLayouts(rules, layouts);
    const first = shares.findIndex((share, cell) => share > 0 && chart.marks[cell] === 'unknown');
    const known = new Map();
    const misses = layouts.map(
      (ships) => massOf(ships) * missesAgainst(ships, chart, first, known),
    );
    const mean =
      misses.reduce((sum, count) => sum + count) /
      layouts.map(massOf).reduce((sum, mass) => sum + mass);
    expect(rolloutAt(chart).missesFrom(first)).toBeCloseTo(mean, 9);
  });
  fc.assert(agrees, { numRuns: 8 });
});

test('saves work on later shots by what it recalls, and gives the same figures', () => {
  const [chart] = chartsOfGame(rules, 1);
  const shared = rolloutAt(chart);
  let workApart = 0;
  for (const cell of chart.marks.keys()) {
    const fresh = rolloutAt(chart);
    expect(shared.missesFrom(cell)).toBe(fresh.missesFrom(cell));
    workApart += fresh.work;
  }
  expect(shared.work).toBeLessThan(workApart);
});

test('gives no figure once its budget is spent', () => {
  expect(rolloutAt(chartsOfGame(rules, 1)[0], 100).missesFrom(0)).toBe(Number.POSITIVE_INFINITY);
});

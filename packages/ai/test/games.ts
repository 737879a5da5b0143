import {
  type Chart,
  CONTACTS,
  cellsOf,
  fleetOf,
  PRESETS,
  packFleet,
  parseFleet,
  Random,
  type Rules,
  type Ship,
  shipSize,
  Target,
  unwrap,
} from '@battleship/engine';
import fc from 'fast-check';
import { hideUniformly, STRATEGIES, type Strategy } from '../src/index.ts';

/** `classic` on a square board with another fleet, written as for `-n`. */
export function rulesOf(side: number, fleet: string, others: Partial<Rules> = {}): Rules {
  const sizes = fleetOf(unwrap(parseFleet(fleet)));
  return { ...PRESETS.classic, rows: side, columns: side, fleet: sizes, ...others };
}

export function uniformFleet(rules: Rules, seed: number): Ship[] {
  return unwrap(hideUniformly(rules, new Random(seed, 'test fleet')));
}

export function untouched(rules: Rules): Chart {
  return new Target(rules, { ...rules, ships: uniformFleet(rules, 0) }).chart;
}

/** The chart before each shot of a whole game. */
export function chartsOfGame(
  rules: Rules,
  seed: number,
  shoot: Strategy['shoot'] = STRATEGIES.easy.shoot,
  ships = uniformFleet(rules, seed),
  damaged = 0,
): Chart[] {
  const damage = new Random(seed, 'damage').shuffled(ships.flatMap(cellsOf)).slice(1, damaged + 1);
  const target = new Target(rules, { ...rules, ships, damage });
  const charts: Chart[] = [];
  while (!target.isDefeated) {
    charts.push(target.chart);
    target.fire(shoot(target.chart, seed));
  }
  return charts;
}

const anySize = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(1, 1, 1, 2))
  .map(([side, otherSide]) => shipSize(side, otherSide));

/** Rules of every kind, on boards small enough for brute force. */
export const tinyRules = fc
  .record({
    rows: fc.integer({ min: 1, max: 4 }),
    columns: fc.integer({ min: 2, max: 4 }),
    fleet: fc.array(anySize, { minLength: 1, maxLength: 4 }).map(fleetOf),
    contact: fc.constantFrom(...CONTACTS),
    announce: fc.boolean(),
    fireAgain: fc.constant(false),
  })
  .filter((rules) => packFleet(rules).ok);

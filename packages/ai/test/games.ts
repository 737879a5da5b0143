import {
  type Chart,
  CONTACTS,
  type Coordinate,
  cellsOf,
  fleetOf,
  type Level,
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
import { computerShots, type Expectation, hideUniformly } from '../src/index.ts';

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

export type Shooter = Level | ((chart: Chart, seed: number) => Coordinate);

export function expertWith(expectation?: Expectation): (chart: Chart, seed: number) => Coordinate {
  return (chart, seed) => computerShots(chart, 'expert', seed, 1, expectation)[0] as Coordinate;
}

export interface Turn {
  readonly chart: Chart;
  readonly at: Coordinate;
}

/** Each shot of a whole game, with the chart before it. `Target` throws at one that is not allowed. */
export function turnsOfGame(
  rules: Rules,
  seed: number,
  shooter: Shooter = 'easy',
  ships = uniformFleet(rules, seed),
  damaged = 0,
): Turn[] {
  const damage = new Random(seed, 'damage').shuffled(ships.flatMap(cellsOf)).slice(1, damaged + 1);
  const target = new Target(rules, { ...rules, ships, damage });
  const turns: Turn[] = [];
  while (!target.isDefeated) {
    const { chart } = target;
    const at =
      typeof shooter === 'string'
        ? (computerShots(chart, shooter, seed)[0] as Coordinate)
        : shooter(chart, seed);
    turns.push({ chart, at });
    target.fire(at);
  }
  return turns;
}

export function chartsOfGame(...game: Parameters<typeof turnsOfGame>): Chart[] {
  return turnsOfGame(...game).map(({ chart }) => chart);
}

/** Rules of every kind, on boards small enough for brute force. */
function rulesUpTo(most: { side: number; ships: number; length: number }): fc.Arbitrary<Rules> {
  const side = fc.integer({ min: 1, max: most.side });
  const size = fc
    .tuple(fc.integer({ min: 1, max: most.length }), fc.constantFrom(1, 1, 2))
    .map((sides) => shipSize(...sides));
  return fc
    .record({
      rows: side,
      columns: side,
      fleet: fc.array(size, { minLength: 1, maxLength: most.ships }).map(fleetOf),
      contact: fc.constantFrom(...CONTACTS),
      announce: fc.boolean(),
      fireAgain: fc.boolean(),
    })
    .filter((rules) => packFleet(rules).ok);
}

export const tinyRules = rulesUpTo({ side: 4, ships: 4, length: 4 });
export const smallRules = rulesUpTo({ side: 5, ships: 3, length: 3 });

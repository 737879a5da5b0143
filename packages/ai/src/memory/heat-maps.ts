import { Board, chartOf, type Rules } from '@battleship/engine';
import { posteriorOf } from '../expert/posterior.ts';
import { positionOf } from '../inference/position.ts';
import { coverOf } from './learnt-habits.ts';
import { lessonOf } from './lesson.ts';
import type { Memory } from './memory.ts';

/** What has been learnt of an enemy. The maps are in reading order, and run from 0 to 1. */
export interface HeatMaps {
  /** The games that are remembered under these rules. Without any, `hiding` and `firing` are all 0. */
  readonly games: number;
  /** The share of them in which the enemy had a ship on the cell, as far as the learner could tell. */
  readonly hiding: readonly number[];
  /** How early it hunts there: 1 if always with its first shot, and 0 if never. */
  readonly firing: readonly number[];
  /** The chance that its next fleet has a ship there. `expert` aims its first shots by this. */
  readonly expected: readonly number[];
}

export function heatMapsOf(memory: Memory | undefined, rules: Rules): HeatMaps {
  const { evidence, mixture } = lessonOf(memory, rules);
  const { games, hunted } = evidence.totals;
  const untouched = chartOf(rules, new Board({ ...rules, ships: [] }), rules.fleet);
  const position = positionOf(untouched);
  const { chances } = posteriorOf(untouched, position, mixture);
  const shares = (sums: ArrayLike<number>, whole: number): number[] =>
    Array.from(sums, (sum) => Math.min(1, sum / whole || 0));
  return {
    games,
    hiding: shares(evidence.covered, games),
    firing: shares(hunted, 100 * games),
    expected: shares(coverOf(position.index, chances), 1),
  };
}

import type { Rules } from '@battleship/engine';
import { berthIndexOf } from '../inference/berth-index.ts';
import { lessonOf } from './fleets.ts';
import { huntOrderOf } from './hunts.ts';
import { coverOf } from './learnt-habits.ts';
import { type Memory, pastGamesOf } from './memory.ts';

/** What has been learnt of an enemy. Both maps are in reading order, and run from 0 to 1. */
export interface HeatMaps {
  /** The games that are remembered under these rules. Without any, both maps are all 0. */
  readonly games: number;
  /** The share of them in which the enemy had a ship on the cell. */
  readonly hiding: readonly number[];
  /** How early it hunts there: 1 if always with its first shot, and 0 if never. */
  readonly firing: readonly number[];
}

export function heatMapsOf(memory: Memory | undefined, rules: Rules): HeatMaps {
  const index = berthIndexOf(rules);
  const covers = lessonOf(memory, rules).fleets.map((fleet) => coverOf(index, fleet));
  const earliness = pastGamesOf(memory, rules)
    .map(huntOrderOf)
    .map(({ ranks, length }) =>
      ranks.map((rank) => (typeof rank === 'number' ? 1 - rank / length : 0)),
    );
  const meanOf = (maps: readonly ArrayLike<number>[]): number[] =>
    Array.from({ length: rules.rows * rules.columns }, (_, cell) =>
      maps.reduce((mean, map) => Math.min(1, mean + (map[cell] as number) / maps.length), 0),
    );
  return { games: covers.length, hiding: meanOf(covers), firing: meanOf(earliness) };
}

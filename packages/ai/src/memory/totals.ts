import { covers, type Dimensions, indexOf } from '@battleship/engine';
import type { BerthIndex } from '../inference/berth-index.ts';
import { berthsIn } from '../inference/bits.ts';
import { exponential, sumOf } from '../inference/vectors.ts';
import { huntOrderOf, type PastGame } from './past-game.ts';

/** What one game adds to each map of the totals: a whole number for each cell, in reading order. */
export const MAPS = {
  /** How early the learner fired. Its first shot counts for half the board's cells, the next for 1 less. */
  fired({ enemy: { rules, marks }, ownShots }: PastGame): number[] {
    const map = marks.map(() => 0);
    for (const [number, at] of ownShots.entries()) {
      map[indexOf(rules, at)] = Math.max(1, Math.floor(marks.length / 2) - number);
    }
    return map;
  },

  /** Where it saw the enemy's ships. */
  found({ enemy }: PastGame): number[] {
    return enemy.marks.map((mark) => Number(mark === 'hit' || mark === 'sunk'));
  },

  /** How early the enemy hunted: from 100 for its first shot, down to 0. */
  hunted(game: PastGame): number[] {
    const { ranks, length } = huntOrderOf(game);
    return ranks.map((rank) =>
      typeof rank === 'number' ? Math.round(100 * (1 - rank / length)) : 0,
    );
  },

  /** Where the enemy hit the learner's ships. */
  struck({ enemy: { rules, marks }, ownShips, enemyShots }: PastGame): number[] {
    const map = marks.map(() => 0);
    for (const at of enemyShots)
      map[indexOf(rules, at)] = Number(ownShips.some((ship) => covers(ship, at)));
    return map;
  },
};

type MapName = keyof typeof MAPS;

/** Games added up, cell by cell. */
export type Totals = { readonly games: number } & Readonly<Record<MapName, number[]>>;

export function noTotals({ rows, columns }: Dimensions): Totals {
  return totalsOf(0, () => new Array<number>(rows * columns).fill(0));
}

export function withGame(totals: Totals, game: PastGame): Totals {
  return totalsOf(totals.games + 1, (name) =>
    MAPS[name](game).map((value, cell) => value + (totals[name][cell] as number)),
  );
}

export function halved(totals: Totals): Totals {
  const half = (sum: number): number => Math.round(sum / 2);
  return totalsOf(half(totals.games), (name) => totals[name].map(half));
}

/**
 * A weight for each berth that keeps ships off the cells that are high on a map. It lowers the sum
 * of a fleet's cells by about so many standard `deviations` of a uniform fleet's sum. For scale, the
 * best of 10 uniform fleets lies 1.5 below the mean, and the best of 100 lies 2.5 below.
 */
export function avoiding(
  index: BerthIndex,
  map: readonly number[],
  deviations: number,
): Float64Array {
  const cells = Float64Array.from(map);
  const excess = index.byBerth((berth) => sumOf(cells, index.cellsAt(berth)));
  let variance = 0;
  for (const squadron of index.squadrons) {
    const berths = berthsIn(index.all, squadron);
    const mean = sumOf(excess, berths) / berths.length;
    for (const berth of berths) {
      const above = (excess[berth] as number) - mean;
      excess[berth] = above;
      variance += (squadron.count * above * above) / berths.length;
    }
  }
  const slope = variance > 0 ? deviations / Math.sqrt(variance) : 0;
  return index.byBerth((berth) => exponential(-slope * (excess[berth] as number)));
}

function totalsOf(games: number, mapOf: (name: MapName) => number[]): Totals {
  return {
    games,
    fired: mapOf('fired'),
    found: mapOf('found'),
    hunted: mapOf('hunted'),
    struck: mapOf('struck'),
  };
}

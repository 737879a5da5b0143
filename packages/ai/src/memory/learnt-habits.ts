import { coordinateOf } from '@battleship/engine';
import type { BerthIndex } from '../inference/berth-index.ts';
import { addToEach, productOf } from '../inference/vectors.ts';
import type { PastGame } from './past-game.ts';
import { avoiding, MAPS, type Totals, withGame } from './totals.ts';

/** What the games so far have shown of the enemy's fleets, and of the learner's shots at them. */
export interface Evidence {
  /** By berth: its chance of having held a ship in the last game. */
  readonly lastUses: Float64Array;
  /** By berth: the sum of those chances over the last games, with older ones fading. */
  readonly uses: Float64Array;
  /** By cell: how early the learner fired there in the last games, with older ones fading. */
  readonly firedLately: readonly number[];
  /** By cell: how many games had a ship there. In the last games an unseen ship counts by its chance. */
  readonly covered: ArrayLike<number>;
  /** Of all games. */
  readonly totals: Totals;
}

/** What a game counts for, beside the one after it. */
const FADING = { lastUses: 0.1, uses: 0.9, firedLately: 0.75 };

export function noEvidence(index: BerthIndex, totals: Totals): Evidence {
  const none = index.byBerth(() => 0);
  return {
    lastUses: none,
    uses: none,
    firedLately: totals.fired.map(() => 0),
    covered: totals.found,
    totals,
  };
}

/** `fleet` is each berth's chance of having held a ship in this game. */
export function withFleet(
  index: BerthIndex,
  before: Evidence,
  game: PastGame,
  fleet: Float64Array,
): Evidence {
  const after = (name: keyof typeof FADING) => (value: number, at: number) =>
    value + FADING[name] * (before[name][at] as number);
  return {
    lastUses: fleet.map(after('lastUses')),
    uses: fleet.map(after('uses')),
    firedLately: MAPS.fired(game).map(after('firedLately')),
    covered: coverOf(index, fleet).map((cover, cell) => cover + (before.covered[cell] as number)),
    totals: withGame(before.totals, game),
  };
}

/** A weight for each berth. */
type Weigh = (index: BerthIndex, evidence: Evidence) => Float64Array;

/** Ways in which a fleet may follow from earlier games. Shares are beside the 1 of people's habits. */
export const LEARNT_HABITS: readonly { readonly share: number; readonly weigh: Weigh }[] = [
  // The last fleet again, any earlier fleet, some earlier berths, and berths used more than once.
  { share: 0.06, weigh: byBerth('lastUses', (uses) => 20 * uses) },
  { share: 0.06, weigh: byBerth('uses', (uses) => 10 * uses) },
  { share: 0.06, weigh: byBerth('uses', (uses) => 0.3 * uses) },
  { share: 0.06, weigh: byBerth('uses', (uses) => Math.max(0, uses - 1) * uses) },
  // The same cells, and the same parts of the board.
  { share: 0.06, weigh: byCell(0, 0.3) },
  { share: 0.06, weigh: byCell(1, 0.05) },
  // Away from the learner's early shots, and away from where ships were found.
  { share: 0.15, weigh: awayFrom(({ totals }) => totals.fired, 2.2) },
  { share: 0.1, weigh: awayFrom(({ firedLately }) => firedLately, 1.5) },
  { share: 0.1, weigh: awayFrom(({ totals }) => totals.found, 2.2) },
  { share: 0.03, weigh: awayFrom(({ totals }) => totals.found, 6) },
];

/** Adds up, for each cell, the uses of the berths that lie on it. */
export function coverOf(index: BerthIndex, uses: Float64Array): Float64Array {
  const cover = new Float64Array(index.rules.rows * index.rules.columns);
  for (const berth of index.berths) {
    addToEach(cover, index.cellsAt(berth), uses[berth] as number);
  }
  return cover;
}

/** Ships go back to berths that were used: `odds` to one against their lying just anywhere. */
function byBerth(usesIn: 'lastUses' | 'uses', odds: (uses: number) => number): Weigh {
  return (index, evidence) =>
    index.byBerth((berth) => {
      const { count, berths } = index.squadronAt(berth);
      return count / berths + odds(evidence[usesIn][berth] as number);
    });
}

function awayFrom(mapIn: (evidence: Evidence) => readonly number[], deviations: number): Weigh {
  return (index, evidence) => avoiding(index, mapIn(evidence), deviations);
}

/**
 * Ships of any size keep to cells that were covered, or that lay within `reach` of such. A cell
 * that never was has the weight `least`, and one that was as often as the average has nearly 1.
 */
function byCell(reach: number, least: number): Weigh {
  return (index, { uses }) => {
    const near = blurred(index, coverOf(index, uses), reach);
    const mean = near.reduce((sum, cover) => sum + cover) / near.length;
    const weights = near.map((cover) => least + (cover && cover / (cover + mean / 2)));
    return index.byBerth((berth) => productOf(weights, index.cellsAt(berth)));
  };
}

/** Each cell's mean over the square around it, as far as that is on the board. */
function blurred({ rules }: BerthIndex, values: Float64Array, reach: number): Float64Array {
  return values.map((_, cell) => {
    const { row, column } = coordinateOf(rules, cell);
    let [sum, cells] = [0, 0];
    for (let y = Math.max(0, row - reach); y <= Math.min(rules.rows - 1, row + reach); y++) {
      for (
        let x = Math.max(0, column - reach);
        x <= Math.min(rules.columns - 1, column + reach);
        x++
      ) {
        sum += values[y * rules.columns + x] as number;
        cells++;
      }
    }
    return sum / cells;
  });
}

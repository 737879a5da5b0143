import { coordinateOf } from '@battleship/engine';
import type { BerthIndex } from '../inference/berth-index.ts';
import { berthsIn } from '../inference/bits.ts';
import { addToEach, productOf } from '../inference/vectors.ts';

/** A weight for each berth, from each past fleet's chances by berth, oldest first. */
type Weigh = (index: BerthIndex, fleets: readonly Float64Array[]) => Float64Array;

/** Ways to resemble earlier fleets, from sharp to broad. Shares are beside the 1 of people's habits. */
export const LEARNT_HABITS: readonly { readonly share: number; readonly weigh: Weigh }[] = [
  // The last fleet again, any earlier fleet, some earlier berths, and berths used more than once.
  { share: 0.06, weigh: byBerth(0.1, (uses) => 20 * uses) },
  { share: 0.06, weigh: byBerth(0.9, (uses) => 10 * uses) },
  { share: 0.06, weigh: byBerth(0.9, (uses) => 0.3 * uses) },
  { share: 0.06, weigh: byBerth(0.9, (uses) => Math.max(0, uses - 1) * uses) },
  // The same cells, and the same parts of the board.
  { share: 0.06, weigh: byCell(0.9, 0, 0.3) },
  { share: 0.06, weigh: byCell(0.9, 1, 0.05) },
];

/** How often each berth was used, where a game counts for `fading` times the one after it. */
function usesOf(fleets: readonly Float64Array[], fading: number): Float64Array {
  return fleets.reduce((uses, fleet) =>
    fleet.map((chance, berth) => chance + fading * (uses[berth] as number)),
  );
}

/** Adds up, for each cell, the uses of the berths that lie on it. */
export function coverOf(index: BerthIndex, uses: Float64Array): Float64Array {
  const cover = new Float64Array(index.rules.rows * index.rules.columns);
  for (const berth of berthsIn(index.all)) {
    addToEach(cover, index.cellsAt(berth), uses[berth] as number);
  }
  return cover;
}

/** Ships go back to berths that were used: `odds` to one against their lying just anywhere. */
function byBerth(fading: number, odds: (uses: number) => number): Weigh {
  return (index, fleets) => {
    const uses = usesOf(fleets, fading);
    return index.byBerth((berth) => {
      const { count, berths } = index.squadronAt(berth);
      return count / berths + odds(uses[berth] as number);
    });
  };
}

/**
 * Ships of any size keep to cells that were covered, or that lay within `reach` of such. A cell
 * that never was has the weight `least`, and one that was as often as the average has nearly 1.
 */
function byCell(fading: number, reach: number, least: number): Weigh {
  return (index, fleets) => {
    const near = blurred(index, coverOf(index, usesOf(fleets, fading)), reach);
    const mean = near.reduce((sum, cover) => sum + cover) / near.length;
    const weights = near.map((cover) => least + cover / (cover + mean / 2));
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

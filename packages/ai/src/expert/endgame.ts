import { firstBit } from '../inference/bits.ts';
import type { Position } from '../inference/position.ts';

/** A set of the layouts that are left, one bit for each. */
type Layouts = number;

/** So that a set of layouts is one word. */
export const ENDGAME_LAYOUTS = 32;

/** A ship's berth in some layouts, whose cells other layouts fill with other ships. */
interface Sinking {
  readonly inBerth: Layouts;
  readonly filled: Layouts;
}

/**
 * Finds the fewest misses that clear a few layouts, by branch and bound. Every layout needs the
 * same number of hits, so the fewest misses are the fewest shots.
 */
export class Endgame {
  /** The work done so far, in cells looked at. */
  #work = 0;
  readonly #all: Layouts;
  readonly #onCell: Int32Array;
  readonly #shots: Layouts[];
  readonly #sinkings: Sinking[] = [];
  readonly #solved = new Map<Layouts, number>();
  readonly #masses: readonly number[];
  readonly #budget: number;

  constructor(
    { index, marks }: Position,
    layouts: readonly number[][],
    masses: readonly number[],
    budget: number,
  ) {
    this.#masses = masses;
    this.#budget = budget;
    this.#all = (-1 >>> (ENDGAME_LAYOUTS - layouts.length)) | 0;
    this.#onCell = new Int32Array(marks.length);
    const inBerths = new Map<number, Layouts>();
    for (const [layout, berths] of layouts.entries()) {
      for (const berth of berths) {
        inBerths.set(berth, (inBerths.get(berth) ?? 0) | (1 << layout));
        for (const cell of index.cellsAt(berth))
          this.#onCell[cell] = this.#on(cell) | (1 << layout);
      }
    }
    this.#shots = [...new Set(this.#onCell)];
    if (!index.rules.announce) return;
    for (const [berth, inBerth] of inBerths) {
      const filled = index.cellsAt(berth).reduce((all, cell) => all & this.#on(cell), this.#all);
      if (filled !== inBerth) this.#sinkings.push({ inBerth, filled });
    }
  }

  /** The best of these cells, and the first of equals. Nothing if the budget runs out. */
  bestOf(cells: readonly number[]): number | undefined {
    let best: number | undefined;
    let fewest = Number.POSITIVE_INFINITY;
    for (const cell of cells) {
      const hit = this.#on(cell);
      if (hit === this.#all) return cell;
      if (hit === 0) continue;
      const misses = this.#missesAfter(this.#all, hit, this.#shots, fewest);
      if (misses < fewest) [best, fewest] = [cell, misses];
    }
    return this.#work <= this.#budget ? best : undefined;
  }

  #on(cell: number): Layouts {
    return this.#onCell[cell] as number;
  }

  /** The misses, summed by mass over `layouts`, if the next shot hits in `hit`. */
  #missesAfter(layouts: Layouts, hit: Layouts, shots: readonly Layouts[], limit: number): number {
    const missed = layouts & ~hit;
    const sure = massOf(missed, this.#masses) + this.#misses(hit, shots, Number.POSITIVE_INFINITY);
    return sure + this.#misses(missed, shots, limit - sure);
  }

  /** The fewest misses, summed by mass over `layouts`. From `limit` on, a lower bound will do. */
  #misses(layouts: Layouts, shots: readonly Layouts[], limit: number): number {
    if ((layouts & (layouts - 1)) === 0 || limit <= 0 || this.#work > this.#budget) return 0;
    // A result is stored as it is, and a lower bound with a minus sign.
    const known = this.#solved.get(layouts);
    if (known !== undefined && (known >= 0 || -known >= limit)) return Math.abs(known);
    const misses = this.#search(layouts, shots, limit);
    this.#solved.set(layouts, misses < limit ? misses : -misses);
    return misses;
  }

  #search(layouts: Layouts, shots: readonly Layouts[], limit: number): number {
    // Certain hits cost nothing, and a sinking that they announce or not tells layouts apart.
    for (const { inBerth, filled } of this.#sinkings) {
      const sunk = layouts & inBerth;
      if ((layouts & ~filled) !== 0 || sunk === 0 || sunk === layouts) continue;
      const some = this.#misses(sunk, shots, Number.POSITIVE_INFINITY);
      return some + this.#misses(layouts & ~sunk, shots, limit - some);
    }
    this.#work += shots.length + this.#sinkings.length;
    const useful = shotsAmong(layouts, shots, this.#masses);
    const least = leastMisses(layouts, useful, this.#masses);
    if (least >= limit) return least;
    let fewest = useful.length === 0 ? 0 : limit;
    for (const hit of useful) {
      if (fewest <= least) break;
      fewest = Math.min(fewest, this.#missesAfter(layouts, hit, useful, fewest));
    }
    return fewest;
  }
}

/** The different shots that may hit or miss, likeliest first. */
function shotsAmong(
  layouts: Layouts,
  shots: readonly Layouts[],
  masses: readonly number[],
): Layouts[] {
  const useful: Layouts[] = [];
  const usefulMasses: number[] = [];
  for (const shot of shots) {
    const hit = shot & layouts;
    if (hit === 0 || hit === layouts || useful.includes(hit)) continue;
    const mass = massOf(hit, masses);
    let at = useful.length;
    for (; at > 0 && (usefulMasses[at - 1] as number) < mass; at--) {
      useful[at] = useful[at - 1] as number;
      usefulMasses[at] = usefulMasses[at - 1] as number;
    }
    useful[at] = hit;
    usefulMasses[at] = mass;
  }
  return useful;
}

/** Until a shot hits, no order of shots can miss less than the likeliest would without overlap. */
function leastMisses(
  layouts: Layouts,
  shots: readonly Layouts[],
  masses: readonly number[],
): number {
  let left = massOf(layouts, masses);
  let misses = 0;
  for (const hit of shots) {
    left -= massOf(hit, masses);
    if (left <= 0) break;
    misses += left;
  }
  return misses;
}

function massOf(layouts: Layouts, masses: readonly number[]): number {
  let mass = 0;
  for (let bits = layouts; bits !== 0; bits &= bits - 1) mass += masses[firstBit(bits)] as number;
  return mass;
}

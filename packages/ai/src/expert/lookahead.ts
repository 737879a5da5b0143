import type { Atlas } from '../inference/atlas.ts';
import { NONE } from '../inference/draft.ts';
import type { Position } from '../inference/position.ts';
import { Memory } from './memory.ts';

/** How many layouts have a ship on each cell, and the cells that any has. */
interface Tally {
  readonly counts: Int32Array;
  readonly cells: Int32Array;
  size: number;
}

/** Plays the rest of the game against every layout that is left, with sinkings announced. */
export class Lookahead {
  /** The work done so far, in cells looked at. */
  work = 0;
  readonly #atlas: Atlas;
  readonly #appeal: Float64Array;
  readonly #budget: number;
  /** Shots sort the layouts in place, so those that fit the answers so far are a run of this. */
  readonly #order: Int32Array;
  /** For each layout in turn, its `#span` cells that are yet to be hit. */
  readonly #targets: Int16Array;
  readonly #span: number;
  /** By cell and layout: the berth that lies there, or `NONE`. */
  readonly #owners: Int16Array[] = [];
  readonly #isHit: Uint8Array;
  readonly #tallies: Tally[] = [];
  readonly #memory: Memory;

  /** Later shots go to the best odds of a hit, multiplied by the cell's `appeal`. */
  constructor(
    { atlas, marks }: Position,
    layouts: readonly number[][],
    appeal: Float64Array,
    budget: number,
  ) {
    this.#atlas = atlas;
    this.#appeal = appeal;
    this.#budget = budget;
    this.#order = new Int32Array(layouts.length).map((_, layout) => layout);
    this.#memory = new Memory(layouts.length);
    this.#isHit = Uint8Array.from(marks, (mark) => Number(mark === 'hit'));
    const hull = (layouts[0] ?? []).flatMap((berth) => atlas.cellsAt(berth));
    this.#span = hull.filter((cell) => marks[cell] === 'unknown').length;
    this.#targets = new Int16Array(layouts.length * this.#span);
    for (let layout = 0, next = 0; layout < layouts.length; layout++) {
      for (const berth of layouts[layout] as number[]) {
        for (const cell of atlas.cellsAt(berth)) {
          if (this.#isHit[cell]) continue;
          this.#targets[next++] = cell;
          this.#owners[cell] ??= new Int16Array(layouts.length).fill(NONE);
          this.#owners[cell][layout] = berth;
        }
      }
    }
  }

  /** The mean number of misses to the end, if the next shot is here. Infinite past the budget. */
  missesFrom(cell: number): number {
    if (!this.#owners[cell]) return Number.POSITIVE_INFINITY;
    const end = this.#order.length;
    const missed = this.#gatherHits(cell, 0, end);
    const misses = end - missed + this.#afterHit(cell, 0, missed, 0) + this.#clear(missed, end, 0);
    return this.work > this.#budget ? Number.POSITIVE_INFINITY : misses / end;
  }

  /** The misses, summed over a run of layouts. Each hit goes one level deeper. */
  #clear(start: number, end: number, depth: number): number {
    if (end - start < 2 || this.work > this.#budget) return 0;
    const key = this.#memory.keyOf(this.#order, start, end);
    const known = this.#memory.recall(key, end - start);
    if (known !== undefined) return known;
    const tally = this.#tallyAt(depth);
    this.#count(tally, start, end, 1);
    const misses = tally.size > 0 ? this.#fireOn(start, end, depth, key) : 0;
    for (; tally.size > 0; tally.size--) tally.counts[tally.cells[tally.size - 1] as number] = 0;
    return misses;
  }

  /** The same, once the level's tally is that of the run. */
  #fireOn(start: number, end: number, depth: number, key: number): number {
    const tally = this.#tallyAt(depth);
    const cell = this.#bestCell(tally, end - start);
    const missed = this.#gatherHits(cell, start, end);
    let misses = end - missed + this.#afterHit(cell, start, missed, depth + 1);
    if (end - missed > 1) {
      const rest = key - this.#memory.keyOf(this.#order, start, missed);
      const known = this.#memory.recall(rest, end - missed);
      if (known === undefined) this.#count(tally, start, missed, -1);
      misses += known ?? this.#fireOn(missed, end, depth, rest);
    }
    this.#memory.keep(key, end - start, misses);
    return misses;
  }

  /** A sinking is announced, and sets the layouts with that very ship apart. */
  #afterHit(cell: number, start: number, end: number, depth: number): number {
    if (end - start < 2) return 0;
    const owners = this.#owners[cell] as Int16Array;
    this.#isHit[cell] = 1;
    let misses = 0;
    let afloat = start;
    for (let at = start; at < end; at = Math.max(at + 1, afloat)) {
      const berth = owners[this.#order[at] as number] as number;
      if (!this.#isSunk(berth)) continue;
      const first = afloat;
      for (let other = at; other < end; other++) {
        if (owners[this.#order[other] as number] === berth) this.#swap(other, afloat++);
      }
      misses += this.#clear(first, afloat, depth);
    }
    misses += this.#clear(afloat, end, depth);
    this.#isHit[cell] = 0;
    return misses;
  }

  #isSunk(berth: number): boolean {
    const cells = this.#atlas.cellsAt(berth);
    for (let at = 0; at < cells.length; at++) if (!this.#isHit[cells[at] as number]) return false;
    return true;
  }

  #bestCell({ counts, cells, size }: Tally, layouts: number): number {
    let best = NONE;
    let bestHits = 0;
    let bestMisses = 1;
    for (let at = 0; at < size && bestMisses > 0; at++) {
      const cell = cells[at] as number;
      const count = counts[cell] as number;
      const hits = count * (this.#appeal[cell] as number);
      if (hits * bestMisses <= bestHits * (layouts - count)) continue;
      best = cell;
      bestHits = hits;
      bestMisses = layouts - count;
    }
    this.work += size;
    return best;
  }

  /** Moves the layouts with a ship on the cell to the front of their run, and says where they end. */
  #gatherHits(cell: number, start: number, end: number): number {
    const owners = this.#owners[cell] as Int16Array;
    let missed = start;
    for (let at = start; at < end; at++) {
      if (owners[this.#order[at] as number] !== NONE) this.#swap(at, missed++);
    }
    this.work += end - start;
    return missed;
  }

  #count(tally: Tally, start: number, end: number, change: 1 | -1): void {
    const { counts, cells } = tally;
    const span = this.#span;
    for (let at = start; at < end; at++) {
      const first = (this.#order[at] as number) * span;
      for (let target = first; target < first + span; target++) {
        const cell = this.#targets[target] as number;
        if (this.#isHit[cell]) continue;
        if (counts[cell] === 0) cells[tally.size++] = cell;
        counts[cell] = (counts[cell] as number) + change;
      }
    }
    this.work += (end - start) * span;
  }

  #tallyAt(depth: number): Tally {
    const { length } = this.#isHit;
    this.#tallies[depth] ??= {
      counts: new Int32Array(length),
      cells: new Int32Array(length),
      size: 0,
    };
    return this.#tallies[depth];
  }

  #swap(a: number, b: number): void {
    const layout = this.#order[a] as number;
    this.#order[a] = this.#order[b] as number;
    this.#order[b] = layout;
  }
}

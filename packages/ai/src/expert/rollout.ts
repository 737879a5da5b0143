import type { BerthIndex } from '../inference/berth-index.ts';
import { NONE } from '../inference/partial-layout.ts';
import type { Position } from '../inference/position.ts';
import { TranspositionTable } from './transpositions.ts';

/** The mass of the layouts with a ship on each cell, and the cells that any has. */
interface Tally {
  readonly masses: Float64Array;
  readonly cells: Int32Array;
  size: number;
}

/** Plays the rest of the game greedily against every layout that is left, with sinkings announced. */
export class Rollout {
  /** The work done so far, in cells looked at. */
  work = 0;
  readonly #index: BerthIndex;
  readonly #masses: readonly number[];
  readonly #bias: Float64Array;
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
  readonly #table: TranspositionTable;

  /** Later shots go to the best odds of a hit, multiplied by the cell's `bias`. */
  constructor(
    { index, marks }: Position,
    layouts: readonly number[][],
    masses: readonly number[],
    bias: Float64Array,
    budget: number,
  ) {
    this.#index = index;
    this.#masses = masses;
    this.#bias = bias;
    this.#budget = budget;
    this.#order = new Int32Array(layouts.length).map((_, layout) => layout);
    this.#table = new TranspositionTable(layouts.length);
    this.#isHit = Uint8Array.from(marks, (mark) => Number(mark === 'hit'));
    const hull = (layouts[0] ?? []).flatMap((berth) => index.cellsAt(berth));
    this.#span = hull.filter((cell) => marks[cell] === 'unknown').length;
    this.#targets = new Int16Array(layouts.length * this.#span);
    for (let layout = 0, next = 0; layout < layouts.length; layout++) {
      for (const berth of layouts[layout] as number[]) {
        for (const cell of index.cellsAt(berth)) {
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
    const hitEnd = this.#gatherHits(cell, 0, end);
    const later = this.#afterHit(cell, 0, hitEnd, 0) + this.#missesOfRun(hitEnd, end, 0);
    const misses = this.#massOf(hitEnd, end) + later;
    return this.work > this.#budget ? Number.POSITIVE_INFINITY : misses / this.#massOf(0, end);
  }

  /** The misses of a run of layouts, summed by mass. Each hit goes one level deeper. */
  #missesOfRun(start: number, end: number, depth: number): number {
    if (end - start < 2 || this.work > this.#budget) return 0;
    const key = this.#table.keyOf(this.#order, start, end);
    const known = this.#table.recall(key, end - start);
    if (known !== undefined) return known;
    const tally = this.#tallyAt(depth);
    this.#count(tally, start, end, 1);
    const misses =
      tally.size > 0 ? this.#fireOn(start, end, depth, key, this.#massOf(start, end)) : 0;
    for (; tally.size > 0; tally.size--) tally.masses[tally.cells[tally.size - 1] as number] = 0;
    return misses;
  }

  /** The same, once the level's tally is that of the run. */
  #fireOn(start: number, end: number, depth: number, key: number, mass: number): number {
    const tally = this.#tallyAt(depth);
    const cell = this.#bestCell(tally, mass);
    const missMass = mass - (tally.masses[cell] as number);
    const hitEnd = this.#gatherHits(cell, start, end);
    let misses = missMass + this.#afterHit(cell, start, hitEnd, depth + 1);
    if (end - hitEnd > 1) {
      const rest = key - this.#table.keyOf(this.#order, start, hitEnd);
      const known = this.#table.recall(rest, end - hitEnd);
      if (known === undefined) this.#count(tally, start, hitEnd, -1);
      misses += known ?? this.#fireOn(hitEnd, end, depth, rest, missMass);
    }
    this.#table.keep(key, end - start, misses);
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
      misses += this.#missesOfRun(first, afloat, depth);
    }
    misses += this.#missesOfRun(afloat, end, depth);
    this.#isHit[cell] = 0;
    return misses;
  }

  #isSunk(berth: number): boolean {
    const cells = this.#index.cellsAt(berth);
    for (let at = 0; at < cells.length; at++) if (!this.#isHit[cells[at] as number]) return false;
    return true;
  }

  #bestCell({ masses, cells, size }: Tally, total: number): number {
    let best = NONE;
    let bestHits = 0;
    let bestMisses = 1;
    for (let at = 0; at < size && bestMisses > 0; at++) {
      const cell = cells[at] as number;
      const mass = masses[cell] as number;
      const hits = mass * (this.#bias[cell] as number);
      if (hits * bestMisses <= bestHits * (total - mass)) continue;
      best = cell;
      bestHits = hits;
      bestMisses = total - mass;
    }
    this.work += size;
    return best;
  }

  /** Moves the layouts with a ship on the cell to the front of their run, and says where they end. */
  #gatherHits(cell: number, start: number, end: number): number {
    const owners = this.#owners[cell] as Int16Array;
    let hitEnd = start;
    for (let at = start; at < end; at++) {
      if (owners[this.#order[at] as number] !== NONE) this.#swap(at, hitEnd++);
    }
    this.work += end - start;
    return hitEnd;
  }

  #count(tally: Tally, start: number, end: number, change: 1 | -1): void {
    const { masses, cells } = tally;
    const span = this.#span;
    for (let at = start; at < end; at++) {
      const layout = this.#order[at] as number;
      const first = layout * span;
      const mass = change * (this.#masses[layout] as number);
      for (let target = first; target < first + span; target++) {
        const cell = this.#targets[target] as number;
        if (this.#isHit[cell]) continue;
        if (masses[cell] === 0) cells[tally.size++] = cell;
        masses[cell] = (masses[cell] as number) + mass;
      }
    }
    this.work += (end - start) * span;
  }

  #massOf(start: number, end: number): number {
    let mass = 0;
    for (let at = start; at < end; at++) mass += this.#masses[this.#order[at] as number] as number;
    return mass;
  }

  #tallyAt(depth: number): Tally {
    const { length } = this.#isHit;
    this.#tallies[depth] ??= {
      masses: new Float64Array(length),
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

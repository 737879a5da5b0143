import { areaOf } from '@battleship/engine';
import type { BerthIndex, IndexedSquadron } from './berth-index.ts';
import type { BerthSet } from './bits.ts';
import type { Position } from './position.ts';
import type { Spacing } from './spacing.ts';

export const NONE = -1;

/** The fixed cost of a step, counted as words read, so that the work tracks time on small boards too. */
const STEP_WORK = 12;

/** A layout in the making: ships are laid one by one, and lifted in the opposite order. */
export class PartialLayout {
  readonly index: BerthIndex;
  readonly spacing: Spacing;
  /** The berths taken so far. */
  readonly laid: number[] = [];
  /** The berths that are left for the next ship. */
  open: BerthSet;
  /** The work done so far, in words of berth sets read. */
  work = 0;
  readonly #hits: readonly number[];
  readonly #waiting: number[];
  readonly #isHit: Uint8Array;
  readonly #taken: Uint8Array;
  /** `open` for each number of ships laid. */
  readonly #history: BerthSet[];
  readonly #ships: number;
  /** The ships' cells that are neither hit nor laid elsewhere yet. */
  #spareCells: number;

  constructor({ index, spacing, marks, open, afloat, hits }: Position) {
    this.index = index;
    this.spacing = spacing;
    this.#hits = hits;
    this.#waiting = [...afloat];
    this.#taken = new Uint8Array(marks.length);
    this.#ships = afloat.reduce((sum, count) => sum + count, 0);
    this.#spareCells = index.squadrons.reduce(
      (sum, squadron) => sum + this.waiting(squadron) * areaOf(squadron.size),
      -hits.length,
    );
    this.#isHit = new Uint8Array(marks.length);
    for (const hit of hits) this.#isHit[hit] = 1;
    this.open = open.slice();
    this.#history = [this.open];
  }

  get shipsWaiting(): number {
    return this.#ships - this.laid.length;
  }

  waiting(squadron: IndexedSquadron): number {
    return this.#waiting[squadron.rank] as number;
  }

  /** The largest squadron, from this rank on, that has a ship yet to be laid. There must be one. */
  nextSquadron(from = 0): IndexedSquadron {
    let rank = from;
    while (this.#waiting[rank] === 0) rank++;
    return this.index.squadrons[rank] as IndexedSquadron;
  }

  /** The first hit that no ship lies on yet, or `NONE`. */
  nextHit(): number {
    for (const hit of this.#hits) if (this.#taken[hit] === 0) return hit;
    return NONE;
  }

  /** Whether a ship here leaves the others enough cells to cover the hits. */
  canAfford(berth: number): boolean {
    let spare = this.#spareCells;
    for (const cell of this.index.cellsAt(berth)) spare -= 1 - (this.#isHit[cell] as number);
    this.work += 2;
    return spare >= 0;
  }

  lay(berth: number): void {
    const { index, open } = this;
    const squadron = index.squadronAt(berth);
    const conflicts = this.spacing.conflicts(berth);
    const depth = this.laid.push(berth);
    if (depth === this.#history.length) this.#history.push(index.emptySet());
    const next = this.#history[depth] as BerthSet;
    for (let word = 0; word < next.length; word++) {
      next[word] = (open[word] as number) & ~(conflicts[word] as number);
    }
    this.#waiting[squadron.rank] = this.waiting(squadron) - 1;
    if (this.waiting(squadron) === 0)
      for (let word = squadron.start; word < squadron.end; word++) next[word] = 0;
    this.#take(berth, 1);
    this.open = next;
    this.work += STEP_WORK + next.length;
  }

  lift(): void {
    const berth = this.laid.pop() as number;
    const squadron = this.index.squadronAt(berth);
    this.#waiting[squadron.rank] = this.waiting(squadron) + 1;
    this.#take(berth, -1);
    this.open = this.#history[this.laid.length] as BerthSet;
  }

  #take(berth: number, change: 1 | -1): void {
    if (this.#hits.length === 0) return;
    for (const cell of this.index.cellsAt(berth)) {
      if (this.#isHit[cell] === 0) this.#spareCells -= change;
      else this.#taken[cell] = (this.#taken[cell] as number) + change;
    }
  }
}

import { areaOf } from '@battleship/engine';
import type { Atlas, Kind } from './atlas.ts';
import type { BerthSet } from './bits.ts';
import type { Position } from './position.ts';

export const NONE = -1;

/** What a step costs beside the words that it reads, so that work follows time on any board. */
const STEP_WORK = 12;

/** A layout in the making: ships are laid one by one, and lifted in the opposite order. */
export class Draft {
  readonly atlas: Atlas;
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

  constructor({ atlas, marks, open, afloat, hits }: Position) {
    this.atlas = atlas;
    this.#hits = hits;
    this.#waiting = [...afloat];
    this.#taken = new Uint8Array(marks.length);
    this.#ships = afloat.reduce((sum, count) => sum + count, 0);
    this.#spareCells = atlas.kinds.reduce(
      (sum, kind) => sum + this.waiting(kind) * areaOf(kind.size),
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

  waiting(kind: Kind): number {
    return this.#waiting[kind.index] as number;
  }

  /** The largest kind, from index `from` on, that has a ship yet to be laid. There must be one. */
  nextKind(from = 0): Kind {
    let index = from;
    while (this.#waiting[index] === 0) index++;
    return this.atlas.kinds[index] as Kind;
  }

  /** The first hit that no ship lies on yet, or `NONE`. */
  nextHit(): number {
    for (const hit of this.#hits) if (this.#taken[hit] === 0) return hit;
    return NONE;
  }

  /** Whether a ship here leaves the others enough cells to cover the hits. */
  canAfford(berth: number): boolean {
    let spare = this.#spareCells;
    for (const cell of this.atlas.cellsAt(berth)) spare -= 1 - (this.#isHit[cell] as number);
    this.work += 2;
    return spare >= 0;
  }

  lay(berth: number): void {
    const { atlas, open } = this;
    const kind = atlas.kindAt(berth);
    const conflicts = atlas.conflicts(berth);
    const depth = this.laid.push(berth);
    if (depth === this.#history.length) this.#history.push(atlas.emptySet());
    const next = this.#history[depth] as BerthSet;
    for (let word = 0; word < next.length; word++) {
      next[word] = (open[word] as number) & ~(conflicts[word] as number);
    }
    this.#waiting[kind.index] = this.waiting(kind) - 1;
    if (this.waiting(kind) === 0)
      for (let word = kind.start; word < kind.end; word++) next[word] = 0;
    this.#take(berth, 1);
    this.open = next;
    this.work += STEP_WORK + next.length;
  }

  lift(): void {
    const berth = this.laid.pop() as number;
    const kind = this.atlas.kindAt(berth);
    this.#waiting[kind.index] = this.waiting(kind) + 1;
    this.#take(berth, -1);
    this.open = this.#history[this.laid.length] as BerthSet;
  }

  #take(berth: number, change: 1 | -1): void {
    if (this.#hits.length === 0) return;
    for (const cell of this.atlas.cellsAt(berth)) {
      if (this.#isHit[cell] === 0) this.#spareCells -= change;
      else this.#taken[cell] = (this.#taken[cell] as number) + change;
    }
  }
}

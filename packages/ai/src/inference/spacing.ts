import { cellsOf, coordinateOf, indexOf, isOnBoard, marginOf, type Ship } from '@battleship/engine';
import type { BerthIndex } from './berth-index.ts';
import { type BerthSet, excludeAll, includeAll } from './bits.ts';

/** Which berths rule each other out, if ships obey the rules and keep `gap` lines of water apart. */
export class Spacing {
  readonly #index: BerthIndex;
  readonly #gap: number;
  readonly #conflicts: (BerthSet | undefined)[];
  readonly #bordering: BerthSet[] = [];

  constructor(index: BerthIndex, gap: number) {
    this.#index = index;
    this.#gap = gap;
    this.#conflicts = new Array(32 * index.words).fill(undefined);
  }

  /** The berths that a ship in this one rules out, itself included. */
  conflicts(berth: number): BerthSet {
    this.#conflicts[berth] ??= this.#tooNear(this.#index.shipAt(berth));
    return this.#conflicts[berth];
  }

  /** The berths that a ship rules out if it has this cell, whatever its other cells are. */
  bordering(cell: number): BerthSet {
    const known = this.#bordering[cell];
    if (known) return known;
    const set = this.#tooNear({ ...coordinateOf(this.#index.rules, cell), rows: 1, columns: 1 });
    excludeAll(set, this.#index.covering(cell));
    this.#bordering[cell] = set;
    return set;
  }

  #tooNear(ship: Ship): BerthSet {
    const { rules } = this.#index;
    const gap = this.#gap;
    const zone = cellsOf({
      row: ship.row - gap,
      column: ship.column - gap,
      rows: ship.rows + 2 * gap,
      columns: ship.columns + 2 * gap,
    });
    const set = this.#index.emptySet();
    for (const at of [...zone, ...marginOf(rules, ship)]) {
      if (isOnBoard(rules, at)) includeAll(set, this.#index.covering(indexOf(rules, at)));
    }
    return set;
  }
}

const known = new WeakMap<BerthIndex, Spacing[]>();

export function spacingOf(index: BerthIndex, gap: number): Spacing {
  const byGap = known.get(index) ?? [];
  byGap[gap] ??= new Spacing(index, gap);
  known.set(index, byGap);
  return byGap[gap];
}

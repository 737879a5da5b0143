import {
  cellsOf,
  indexOf,
  isSameDimensions,
  isSameSize,
  marginOf,
  placementsOf,
  type Rules,
  type Ship,
  type ShipSize,
  type Squadron,
  squadronsOf,
} from '@battleship/engine';
import { type BerthSet, include, type Span } from './bits.ts';
import { Spacing } from './spacing.ts';

/** A squadron's berths have words of their own in every set. */
export interface IndexedSquadron extends Squadron, Span {
  /** 0 for the largest ships. */
  readonly rank: number;
  /** For each cell, the squadron's berths that lie on it. */
  readonly berthsOn: readonly number[][];
}

interface Entry {
  readonly ship: Ship;
  readonly squadron: IndexedSquadron;
  readonly cells: readonly number[];
  readonly margin: readonly number[];
}

/** Numbers every berth, or place for a ship, so that a set of them is a row of bits. */
export class BerthIndex {
  readonly rules: Rules;
  readonly squadrons: IndexedSquadron[] = [];
  readonly words: number = 0;
  readonly all: BerthSet;
  readonly #berths: Entry[] = [];
  readonly #covering: BerthSet[];
  readonly #spacings: Spacing[] = [];

  constructor(rules: Rules) {
    this.rules = rules;
    const area = { length: rules.rows * rules.columns };
    for (const [rank, { size, count }] of squadronsOf(rules.fleet).entries()) {
      const ships = placementsOf(rules, size);
      const start = this.words;
      this.words += Math.ceil(ships.length / 32);
      const berthsOn = Array.from(area, (): number[] => []);
      const squadron = { size, count, rank, berthsOn, start, end: this.words };
      for (const [offset, ship] of ships.entries()) {
        const cells = cellsOf(ship).map((at) => indexOf(rules, at));
        const margin = marginOf(rules, ship).map((at) => indexOf(rules, at));
        this.#berths[32 * start + offset] = { ship, squadron, cells, margin };
        for (const cell of cells) berthsOn[cell]?.push(32 * start + offset);
      }
      this.squadrons.push(squadron);
    }
    this.all = this.emptySet();
    this.#covering = Array.from(area, () => this.emptySet());
    this.#berths.forEach(({ cells }, berth) => {
      include(this.all, berth);
      for (const cell of cells) include(this.covering(cell), berth);
    });
  }

  emptySet(): BerthSet {
    return new Int32Array(this.words);
  }

  shipAt(berth: number): Ship {
    return (this.#berths[berth] as Entry).ship;
  }

  squadronAt(berth: number): IndexedSquadron {
    return (this.#berths[berth] as Entry).squadron;
  }

  cellsAt(berth: number): readonly number[] {
    return (this.#berths[berth] as Entry).cells;
  }

  /** The cells around a berth that the rules allow no other ship. */
  marginAt(berth: number): readonly number[] {
    return (this.#berths[berth] as Entry).margin;
  }

  /** The berths that lie on a cell. */
  covering(cell: number): BerthSet {
    return this.#covering[cell] as BerthSet;
  }

  spacing(gap: number): Spacing {
    this.#spacings[gap] ??= new Spacing(this, gap);
    return this.#spacings[gap];
  }
}

/** A game has two boards, and their fleets may differ. */
const INDEXES_KEPT = 2;
let recent: BerthIndex[] = [];

export function berthIndexOf(rules: Rules): BerthIndex {
  const known = recent.find((index) => isSameToShooter(index.rules, rules));
  if (known) return known;
  const index = new BerthIndex(rules);
  recent = [index, ...recent].slice(0, INDEXES_KEPT);
  return index;
}

/** Whoever holds an index reads the rules from it, so all that a shooter needs of them must agree. */
function isSameToShooter(a: Rules, b: Rules): boolean {
  return (
    isSameDimensions(a, b) &&
    a.contact === b.contact &&
    a.announce === b.announce &&
    a.fleet.length === b.fleet.length &&
    a.fleet.every((size, ship) => isSameSize(size, b.fleet[ship] as ShipSize))
  );
}

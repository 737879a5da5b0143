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
  sizeOf,
  squadronsOf,
} from '@battleship/engine';
import { type BerthSet, berthsIn, include, type Span } from './bits.ts';

/** The ships of one size. In a set of berths, theirs fill the 32-bit words from `start` to `end`. */
export interface IndexedSquadron extends Squadron, Span {
  /** 0 for the largest ships. */
  readonly rank: number;
  /** How many berths it has. */
  readonly berths: number;
  /** For each cell, the squadron's berths that lie on it. */
  readonly berthsOn: readonly number[][];
}

interface IndexedBerth {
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
  /** The same berths as a list. */
  readonly berths: readonly number[];
  readonly #berths: IndexedBerth[] = [];
  readonly #covering: BerthSet[];

  constructor(rules: Rules) {
    this.rules = rules;
    const area = { length: rules.rows * rules.columns };
    for (const [rank, { size, count }] of squadronsOf(rules.fleet).entries()) {
      const ships = placementsOf(rules, size);
      const start = this.words;
      this.words += Math.ceil(ships.length / 32);
      const berthsOn = Array.from(area, (): number[] => []);
      const squadron = {
        size,
        count,
        rank,
        berths: ships.length,
        berthsOn,
        start,
        end: this.words,
      };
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
    this.berths = berthsIn(this.all);
  }

  emptySet(): BerthSet {
    return new Int32Array(this.words);
  }

  /** A number for each berth. */
  byBerth(numberOf: (berth: number) => number): Float64Array {
    const numbers = new Float64Array(32 * this.words);
    for (const berth of this.berths) numbers[berth] = numberOf(berth);
    return numbers;
  }

  /** The berth of one of the fleet's ships. */
  berthOf(ship: Ship): number {
    const corner = indexOf(this.rules, ship);
    const squadron = this.squadrons.find(({ size }) => isSameSize(size, sizeOf(ship)));
    return squadron?.berthsOn[corner]?.find(
      (berth) => this.cellsAt(berth)[0] === corner && this.shipAt(berth).rows === ship.rows,
    ) as number;
  }

  shipAt(berth: number): Ship {
    return (this.#berths[berth] as IndexedBerth).ship;
  }

  squadronAt(berth: number): IndexedSquadron {
    return (this.#berths[berth] as IndexedBerth).squadron;
  }

  cellsAt(berth: number): readonly number[] {
    return (this.#berths[berth] as IndexedBerth).cells;
  }

  /** The cells around a berth that the rules allow no other ship. */
  marginAt(berth: number): readonly number[] {
    return (this.#berths[berth] as IndexedBerth).margin;
  }

  /** The berths that lie on a cell. */
  covering(cell: number): BerthSet {
    return this.#covering[cell] as BerthSet;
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

/** Callers read the rules from the index, so a cached one must agree in every rule that they read. */
function isSameToShooter(a: Rules, b: Rules): boolean {
  return (
    isSameDimensions(a, b) &&
    a.contact === b.contact &&
    a.announce === b.announce &&
    a.fleet.length === b.fleet.length &&
    a.fleet.every((size, ship) => isSameSize(size, b.fleet[ship] as ShipSize))
  );
}

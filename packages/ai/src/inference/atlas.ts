import {
  cellsOf,
  coordinateOf,
  indexOf,
  isSameDimensions,
  isSameSize,
  marginOf,
  placementsOf,
  type Rules,
  type Ship,
  type ShipSize,
  squadronsOf,
} from '@battleship/engine';
import { type BerthSet, include, includeAll, type Span } from './bits.ts';

/** One size of ship. Its berths have words of their own in every set. */
export interface Kind extends Span {
  readonly index: number;
  readonly size: ShipSize;
  /** For each cell, the berths of this kind that lie on it. */
  readonly berthsOn: readonly number[][];
}

/** Every berth that the rules offer, numbered, so that a set of them is a row of bits. */
export class Atlas {
  readonly rules: Rules;
  /** Largest first. */
  readonly kinds: Kind[] = [];
  readonly words: number;
  readonly all: BerthSet;
  readonly #berths: { ship: Ship; kind: Kind; cells: number[]; margin: number[] }[] = [];
  readonly #covering: BerthSet[];
  readonly #bordering: BerthSet[] = [];
  readonly #conflicts: (BerthSet | undefined)[];

  constructor(rules: Rules) {
    this.rules = rules;
    let words = 0;
    for (const [index, { size }] of squadronsOf(rules.fleet).entries()) {
      const ships = placementsOf(rules, size);
      const berthsOn = Array.from({ length: rules.rows * rules.columns }, (): number[] => []);
      const kind = {
        index,
        size,
        berthsOn,
        start: words,
        end: words + Math.ceil(ships.length / 32),
      };
      for (const [rank, ship] of ships.entries()) {
        const cells = cellsOf(ship).map((at) => indexOf(rules, at));
        const margin = marginOf(rules, ship).map((at) => indexOf(rules, at));
        this.#berths[32 * kind.start + rank] = { ship, kind, cells, margin };
        for (const cell of cells) berthsOn[cell]?.push(32 * kind.start + rank);
      }
      this.kinds.push(kind);
      words = kind.end;
    }
    this.words = words;
    this.all = this.emptySet();
    this.#conflicts = new Array(32 * words).fill(undefined);
    this.#covering = Array.from({ length: rules.rows * rules.columns }, () => this.emptySet());
    this.#berths.forEach(({ cells }, berth) => {
      include(this.all, berth);
      for (const cell of cells) include(this.covering(cell), berth);
    });
  }

  emptySet(): BerthSet {
    return new Int32Array(this.words);
  }

  shipAt(berth: number): Ship {
    return this.#berths[berth]?.ship as Ship;
  }

  kindAt(berth: number): Kind {
    return this.#berths[berth]?.kind as Kind;
  }

  cellsAt(berth: number): readonly number[] {
    return this.#berths[berth]?.cells as number[];
  }

  /** The cells around a berth that no other ship may have. */
  marginAt(berth: number): readonly number[] {
    return this.#berths[berth]?.margin as number[];
  }

  /** The berths that lie on a cell. */
  covering(cell: number): BerthSet {
    return this.#covering[cell] as BerthSet;
  }

  /** The berths that a ship rules out if it has this cell, whatever its other cells are. */
  bordering(cell: number): BerthSet {
    const known = this.#bordering[cell];
    if (known) return known;
    const speck = { ...coordinateOf(this.rules, cell), rows: 1, columns: 1 };
    this.#bordering[cell] = this.#clashingWith(speck).map(
      (bits, word) => bits & ~(this.covering(cell)[word] as number),
    );
    return this.#bordering[cell];
  }

  /** The berths that a ship in this one rules out, itself included. */
  conflicts(berth: number): BerthSet {
    this.#conflicts[berth] ??= this.#clashingWith(this.shipAt(berth));
    return this.#conflicts[berth];
  }

  #clashingWith(ship: Ship): BerthSet {
    const set = this.emptySet();
    for (const at of [...cellsOf(ship), ...marginOf(this.rules, ship)]) {
      includeAll(set, this.covering(indexOf(this.rules, at)));
    }
    return set;
  }
}

/** A game has two boards, and their fleets may differ. */
const ATLASES_KEPT = 2;
let recent: Atlas[] = [];

export function atlasOf(rules: Rules): Atlas {
  const known = recent.find((atlas) => isSameHunt(atlas.rules, rules));
  if (known) return known;
  const atlas = new Atlas(rules);
  recent = [atlas, ...recent].slice(0, ATLASES_KEPT);
  return atlas;
}

/** Whoever holds an atlas reads the rules from it, so all that a shooter needs of them must agree. */
export function isSameHunt(a: Rules, b: Rules): boolean {
  return (
    isSameDimensions(a, b) &&
    a.contact === b.contact &&
    a.announce === b.announce &&
    a.fleet.length === b.fleet.length &&
    a.fleet.every((size, ship) => isSameSize(size, b.fleet[ship] as ShipSize))
  );
}

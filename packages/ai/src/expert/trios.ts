import type { Atlas, Kind } from '../inference/atlas.ts';
import { type BerthSet, berthsIn, bitCount, countIn, countWithout } from '../inference/bits.ts';
import type { Position } from '../inference/position.ts';
import { power, sumOf } from '../inference/sums.ts';

/** The work grows with the square of the words, and the error with the ships. */
const LIMITS = { words: 32, ships: 6 };

/** Ships that may touch are so seldom in each other's way that pairs tell enough. */
export function isWorthTrios({ atlas, afloat, hits }: Position): boolean {
  const ships = afloat.reduce((sum, count) => sum + count);
  const isSmall = atlas.words <= LIMITS.words && ships > 2 && ships <= LIMITS.ships;
  return isSmall && hits.length === 0 && atlas.rules.contact !== 'any';
}

/**
 * Each berth's chance where no ship is wounded. A berth is as likely as the room that it leaves for
 * each other ship, and for each pair of them. For three ships that is exact.
 */
export function chancesByTrios(position: Position, weights: Float64Array): Float64Array {
  const { atlas, open, afloat } = position;
  const kinds = atlas.kinds.filter((kind) => (afloat[kind.index] as number) > 0);
  const clashes = new Clashes(atlas, open, kinds);
  const chances = new Float64Array(weights.length);
  for (const kind of kinds) {
    const rivals = afloat.map((count, index) => count - Number(index === kind.index));
    const berths = berthsIn(open, kind);
    for (const berth of berths) {
      chances[berth] = (weights[berth] as number) * clashes.roomBeside(berth, rivals);
    }
    const total = sumOf(chances, berths) / (afloat[kind.index] as number) || 1;
    for (const berth of berths) chances[berth] = (chances[berth] as number) / total;
  }
  return chances;
}

/** Counts the pairs of open berths that clash, with one more ship on the board. */
class Clashes {
  readonly #atlas: Atlas;
  readonly #open: BerthSet;
  readonly #kinds: readonly Kind[];
  /** By kind: how many of its berths each berth clashes with, and their sum over each kind. */
  readonly #degrees: Float64Array[] = [];
  readonly #totals: number[][] = [];
  /** The atlas's conflicts with word and berth swapped, for the innermost loop to read in order. */
  readonly #conflicts: Int32Array;
  readonly #berthCount: number;
  /** The open berths that the further ship rules out. */
  readonly #blocked: BerthSet;
  readonly #blockedBerths: number[][] = [];
  readonly #room: Float64Array;
  readonly #whole: number[];

  constructor(atlas: Atlas, open: BerthSet, kinds: readonly Kind[]) {
    this.#atlas = atlas;
    this.#open = open;
    this.#kinds = kinds;
    this.#blocked = atlas.emptySet();
    this.#room = new Float64Array(atlas.kinds.length);
    this.#whole = atlas.kinds.map((kind) => countIn(open, kind));
    this.#berthCount = 32 * atlas.words;
    this.#conflicts = new Int32Array(atlas.words * this.#berthCount);
    const berths = berthsIn(open);
    for (const berth of berths) {
      const conflicts = atlas.conflicts(berth);
      for (let word = 0; word < atlas.words; word++) {
        this.#conflicts[word * this.#berthCount + berth] = conflicts[word] as number;
      }
    }
    for (const kind of kinds) {
      const degrees = new Float64Array(this.#berthCount);
      const whole = this.#whole[kind.index] as number;
      for (const berth of berths) {
        degrees[berth] = whole - countWithout(open, atlas.conflicts(berth), kind);
      }
      this.#degrees[kind.index] = degrees;
      this.#totals[kind.index] = atlas.kinds.map((other) => sumOf(degrees, berthsIn(open, other)));
    }
  }

  /** About the ways to lay the `rivals`, counted by kind, with a ship in this berth. */
  roomBeside(berth: number, rivals: readonly number[]): number {
    const conflicts = this.#atlas.conflicts(berth);
    for (let word = 0; word < conflicts.length; word++) {
      this.#blocked[word] = (this.#open[word] as number) & (conflicts[word] as number);
    }
    let ways = 1;
    for (const kind of this.#kinds) {
      const ships = rivals[kind.index] as number;
      const blocked = berthsIn(this.#blocked, kind);
      const room = (this.#whole[kind.index] as number) - blocked.length;
      this.#blockedBerths[kind.index] = blocked;
      this.#room[kind.index] = room;
      ways *= power(room, ships);
      if (ways === 0) return 0;
      for (const other of this.#kinds) {
        if (other.index > kind.index) break;
        const pairs = ships * (other === kind ? (ships - 1) / 2 : (rivals[other.index] as number));
        if (pairs <= 0) continue;
        const all = room * (this.#room[other.index] as number);
        ways *= power(1 - this.#clashesLeft(kind, other) / all, pairs);
      }
    }
    return ways;
  }

  /** By inclusion and exclusion, since far fewer berths are blocked than left. */
  #clashesLeft(kind: Kind, other: Kind): number {
    const berths = this.#blockedBerths[kind.index] as number[];
    let clashes =
      (this.#totals[kind.index]?.[other.index] as number) -
      sumOf(this.#degrees[other.index] as Float64Array, berths) -
      sumOf(
        this.#degrees[kind.index] as Float64Array,
        this.#blockedBerths[other.index] as number[],
      );
    const rows = this.#conflicts;
    for (let word = other.start; word < other.end; word++) {
      const blocked = this.#blocked[word] as number;
      const row = word * this.#berthCount;
      for (let at = 0; blocked !== 0 && at < berths.length; at++) {
        clashes += bitCount(blocked & (rows[row + (berths[at] as number)] as number));
      }
    }
    return clashes;
  }
}

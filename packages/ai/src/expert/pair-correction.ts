import type { IndexedSquadron } from '../inference/berth-index.ts';
import { type BerthSet, berthsIn, countWithout } from '../inference/bits.ts';
import type { PartialLayout } from '../inference/partial-layout.ts';
import type { Position } from '../inference/position.ts';
import { power, sumOf } from '../inference/vectors.ts';

/** The work grows with the square of the number of berths, so a larger index gets no correction. */
const MAX_WORDS = 150;

/** The correction rests on averages, so it may lower a berth's chance but never take it to 0. */
const LEAST_ROOM = 0.01;

/** Fitted so that the chances of the expert's shots agree with `infer` on the presets. */
const DAMPING = 0.55;

/** How ships of one squadron are in the way of those of another, or of their sisters. */
interface Pairing {
  readonly squadron: IndexedSquadron;
  readonly other: IndexedSquadron;
  readonly berths: readonly number[];
  /** For each of `berths`, the share of the other's berths that it leaves. */
  readonly leaves: readonly number[];
  /** The mean of those: the chance that two such ships do not clash. */
  readonly clear: number;
  /** Untouched ships of `squadron`, and pairs of them with `other`, summed over the layouts so far. */
  ships: number;
  pairs: number;
}

/** Makes up, pair by pair, for counting untouched ships as if they could not clash. */
export class PairCorrection {
  readonly #pairings: Pairing[] = [];

  constructor({ index, spacing, afloat }: Position, untouched: BerthSet) {
    const squadrons = index.squadrons
      .map((squadron) => ({ squadron, berths: berthsIn(untouched, squadron) }))
      .filter(({ berths }) => berths.length > 0 && index.words <= MAX_WORDS);
    for (const { squadron, berths } of squadrons) {
      for (const { squadron: other, berths: others } of squadrons) {
        if (other === squadron && afloat[squadron.rank] === 1) continue;
        const leaves: number[] = [];
        let clear = 0;
        for (let at = 0; at < berths.length; at++) {
          const room = countWithout(untouched, spacing.conflicts(berths[at] as number), other);
          const share = (room + LEAST_ROOM) / others.length;
          leaves.push(share);
          clear += share / berths.length;
        }
        this.#pairings.push({ squadron, other, berths, leaves, clear, ships: 0, pairs: 0 });
      }
    }
  }

  /** Those of the `layouts` in which no two waiting ships clash. Counts the pairs for `correct`. */
  withoutClashes(partial: PartialLayout, layouts: number): number {
    let clear = layouts;
    for (const pairing of this.#pairings) {
      if (pairing.other.rank < pairing.squadron.rank) continue;
      const pairs = pairsIn(partial, pairing);
      clear *= power(pairing.clear, pairing.other === pairing.squadron ? pairs / 2 : pairs);
    }
    for (const pairing of this.#pairings) {
      pairing.ships += clear * partial.waiting(pairing.squadron);
      pairing.pairs += clear * pairsIn(partial, pairing);
    }
    partial.work += 2 * this.#pairings.length;
    return clear;
  }

  /** Shifts each squadron's chances towards the berths that leave the other ships more room. */
  correct(chances: Float64Array): void {
    for (const { other, berths, leaves, clear, ships, pairs } of this.#pairings) {
      const before = sumOf(chances, berths);
      if (!(pairs > 0 && before > 0)) continue;
      // All ships shift towards the same berths, which leaves less room there than it seems.
      const crowding = Math.max(0, this.#clashesOf(other) - (1 - clear));
      const exponent = pairs / ships / (1 + DAMPING * crowding);
      const whole = Math.floor(exponent);
      const fraction = exponent - whole;
      for (let at = 0; at < berths.length; at++) {
        const berth = berths[at] as number;
        const left = leaves[at] as number;
        chances[berth] =
          (chances[berth] as number) * power(left, whole) * (1 - fraction * (1 - left));
      }
      const kept = sumOf(chances, berths) / before;
      for (const berth of berths) chances[berth] = (chances[berth] as number) / kept;
    }
  }

  /** With how many others an untouched ship of this squadron would clash, on average. */
  #clashesOf(squadron: IndexedSquadron): number {
    let clashes = 0;
    for (const pairing of this.#pairings) {
      if (pairing.squadron === squadron && pairing.pairs > 0)
        clashes += (pairing.pairs / pairing.ships) * (1 - pairing.clear);
    }
    return clashes;
  }
}

function pairsIn(partial: PartialLayout, { squadron, other }: Pairing): number {
  return partial.waiting(squadron) * (partial.waiting(other) - (other === squadron ? 1 : 0));
}

import type { Atlas, Kind } from '../inference/atlas.ts';
import { type BerthSet, berthsIn, countWithout } from '../inference/bits.ts';
import type { Draft } from '../inference/draft.ts';
import { power, sumOf } from '../inference/sums.ts';

/** The work grows with the square of an atlas's words. Fleets of very many sizes go without. */
const MAX_WORDS = 150;

/** Pairs are weighed on average, so none of them may rule a berth out. */
const BENEFIT_OF_DOUBT = 0.01;

/** Fitted so that the chances of the expert's shots agree with `infer` on the presets. */
const DAMPING = 0.55;

/** How ships of one kind are in the way of those of another, or of their sisters. */
interface Pairing {
  readonly kind: Kind;
  readonly other: Kind;
  readonly berths: readonly number[];
  /** For each of `berths`, the share of the other's berths that it leaves. */
  readonly leaves: readonly number[];
  /** The mean of those: the chance that two such ships do not clash. */
  readonly clear: number;
  /** Untouched ships of `kind`, and pairs of them with `other`, summed over the layouts so far. */
  ships: number;
  pairs: number;
}

/** Makes up, pair by pair, for counting untouched ships as if they could not clash. */
export class Rivalry {
  readonly #pairings: Pairing[] = [];

  constructor(atlas: Atlas, untouched: BerthSet, afloat: readonly number[]) {
    const squadrons = atlas.kinds
      .map((kind) => ({ kind, berths: berthsIn(untouched, kind) }))
      .filter(({ berths }) => berths.length > 0 && atlas.words <= MAX_WORDS);
    for (const { kind, berths } of squadrons) {
      for (const { kind: other, berths: others } of squadrons) {
        if (other === kind && afloat[kind.index] === 1) continue;
        const leaves = berths.map(
          (berth) =>
            (countWithout(untouched, atlas.conflicts(berth), other) + BENEFIT_OF_DOUBT) /
            others.length,
        );
        const clear = leaves.reduce((sum, share) => sum + share) / berths.length;
        this.#pairings.push({ kind, other, berths, leaves, clear, ships: 0, pairs: 0 });
      }
    }
  }

  /** Those of a draft's `layouts` in which no two waiting ships clash. Notes who met whom. */
  admit(draft: Draft, layouts: number): number {
    let clear = layouts;
    for (const pairing of this.#pairings) {
      if (pairing.other.index < pairing.kind.index) continue;
      const pairs = pairsIn(draft, pairing);
      clear *= power(pairing.clear, pairing.other === pairing.kind ? pairs / 2 : pairs);
    }
    for (const pairing of this.#pairings) {
      pairing.ships += clear * draft.waiting(pairing.kind);
      pairing.pairs += clear * pairsIn(draft, pairing);
    }
    draft.work += 2 * this.#pairings.length;
    return clear;
  }

  /** Shifts each kind's chances towards the berths that leave its rivals more room. */
  amend(chances: Float64Array): void {
    for (const { other, berths, leaves, clear, ships, pairs } of this.#pairings) {
      const before = sumOf(chances, berths);
      if (!(pairs > 0 && before > 0)) continue;
      // Rivals seek out the same quiet berths, which makes those less quiet than they look.
      const crowding = Math.max(0, this.#clashesOf(other) - (1 - clear));
      const pressure = pairs / ships / (1 + DAMPING * crowding);
      const rivals = Math.floor(pressure);
      const partRival = pressure - rivals;
      for (let rank = 0; rank < berths.length; rank++) {
        const berth = berths[rank] as number;
        const left = leaves[rank] as number;
        chances[berth] =
          (chances[berth] as number) * power(left, rivals) * (1 - partRival * (1 - left));
      }
      const kept = sumOf(chances, berths) / before;
      for (const berth of berths) chances[berth] = (chances[berth] as number) / kept;
    }
  }

  /** With how many others an untouched ship of this kind would clash, on average. */
  #clashesOf(kind: Kind): number {
    let clashes = 0;
    for (const pairing of this.#pairings) {
      if (pairing.kind === kind && pairing.pairs > 0)
        clashes += (pairing.pairs / pairing.ships) * (1 - pairing.clear);
    }
    return clashes;
  }
}

function pairsIn(draft: Draft, { kind, other }: Pairing): number {
  return draft.waiting(kind) * (draft.waiting(other) - (other === kind ? 1 : 0));
}

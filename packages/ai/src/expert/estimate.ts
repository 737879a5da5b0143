import type { Kind } from '../inference/atlas.ts';
import { type BerthSet, berthsIn, firstBerth } from '../inference/bits.ts';
import { Draft } from '../inference/draft.ts';
import { type Explainer, explainHits } from '../inference/explain.ts';
import { type Position, untouchedBerths } from '../inference/position.ts';
import { add, sumOf } from '../inference/sums.ts';
import { Rivalry } from './rivalry.ts';
import { chancesByTrios, isWorthTrios } from './trios.ts';

/** One way to lay ships on all the hits. */
export interface Explanation {
  readonly berths: readonly number[];
  chance: number;
}

export interface Estimate {
  /** The layouts that fit, each counted by its weight. */
  readonly layouts: number;
  /** Each berth's chance of holding a ship. */
  readonly chances: Float64Array;
  readonly explanations: Explanation[];
}

const EXPLAINING_BUDGET = 2_000_000;

/** Less than this is what rounding leaves of a difference that is really 0. */
const RESIDUE = 1e-11;

/**
 * The chances in microseconds, where `infer` takes milliseconds. Ships are laid on the hits in
 * every way, and the untouched ones are counted each on its own, then amended pair by pair.
 * Nothing is returned where there are too many ways, or none.
 */
export function estimate(position: Position, weights: Float64Array): Estimate | undefined {
  const reckoner = new Reckoner(position, weights);
  const layouts = explainHits(reckoner.draft, reckoner);
  if (reckoner.isDone() || layouts === 0 || !Number.isFinite(layouts)) return undefined;

  // Trios give better chances but no count, so the reckoning above is needed either way.
  if (isWorthTrios(position)) {
    return { layouts, chances: chancesByTrios(position, weights), explanations: [] };
  }

  const { tally: chances, explanations, rivalry } = reckoner;
  reckoner.settle();
  for (let berth = 0; berth < chances.length; berth++) {
    const chance = (chances[berth] as number) / layouts;
    chances[berth] = chance > RESIDUE ? chance : 0;
  }
  for (const explanation of explanations) explanation.chance /= layouts;
  rivalry.amend(chances);
  return { layouts, chances, explanations };
}

/** An explanation blocks few untouched berths, so a kind is credited as a whole and those debited. */
class Reckoner implements Explainer {
  readonly draft: Draft;
  readonly tally: Float64Array;
  readonly rivalry: Rivalry;
  readonly explanations: Explanation[] = [];
  readonly #untouched: BerthSet;
  readonly #weights: Float64Array;
  /** By kind: the untouched berths, their weight, what an explanation leaves of it, and the credit. */
  readonly #berths: number[][];
  readonly #wholeRoom: number[];
  readonly #room: number[];
  readonly #credit: number[];

  constructor(position: Position, weights: Float64Array) {
    this.draft = new Draft(position);
    this.tally = new Float64Array(weights.length);
    this.#untouched = untouchedBerths(position);
    this.rivalry = new Rivalry(position.atlas, this.#untouched, position.afloat);
    this.#weights = weights;
    this.#berths = position.atlas.kinds.map((kind) => berthsIn(this.#untouched, kind));
    this.#wholeRoom = this.#berths.map((berths) => sumOf(weights, berths));
    this.#room = [...this.#wholeRoom];
    this.#credit = this.#room.map(() => 0);
  }

  isDone(): boolean {
    return this.draft.work > EXPLAINING_BUDGET;
  }

  complete(): number {
    const { draft } = this;
    let layouts = 1;
    for (const berth of draft.laid) layouts *= this.#weights[berth] as number;
    for (const kind of draft.atlas.kinds) {
      if (draft.waiting(kind) === 0) continue;
      const room = (this.#wholeRoom[kind.index] as number) - this.#debitBlocked(kind, 0);
      if (room < RESIDUE) return 0;
      this.#room[kind.index] = room;
      for (let ship = 1; ship <= draft.waiting(kind); ship++) layouts *= room / ship;
    }
    layouts = this.rivalry.admit(draft, layouts);
    for (const kind of draft.atlas.kinds) {
      if (draft.waiting(kind) === 0) continue;
      const share = (layouts / (this.#room[kind.index] as number)) * draft.waiting(kind);
      this.#credit[kind.index] = (this.#credit[kind.index] as number) + share;
      this.#debitBlocked(kind, share);
    }
    this.explanations.push({ berths: draft.laid.slice(), chance: layouts });
    return layouts;
  }

  /** Hands each kind's credit to its untouched berths. */
  settle(): void {
    const { tally } = this;
    for (const [kind, berths] of this.#berths.entries()) {
      const credit = this.#credit[kind] as number;
      for (const berth of berths) {
        tally[berth] = ((tally[berth] as number) + credit) * (this.#weights[berth] as number);
      }
    }
  }

  /** Debits the untouched berths that the draft rules out, and returns their weight. */
  #debitBlocked({ start, end }: Kind, share: number): number {
    const { draft, tally } = this;
    let blocked = 0;
    for (let word = start; word < end; word++) {
      let bits = (this.#untouched[word] as number) & ~(draft.open[word] as number);
      for (; bits !== 0; bits &= bits - 1) {
        const berth = firstBerth(word, bits);
        blocked += this.#weights[berth] as number;
        add(tally, berth, -share);
        draft.work++;
      }
    }
    return blocked;
  }
}

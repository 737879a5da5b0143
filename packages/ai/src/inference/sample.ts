import type { Random } from '@battleship/engine';
import { berthAt, countIn, firstBerth } from './bits.ts';
import type { Census } from './census.ts';
import { Draft, NONE } from './draft.ts';
import type { Position } from './position.ts';
import { add } from './sums.ts';

export interface Sample extends Census {
  /** How many independent layouts the sample is worth at least. 0 if no draw succeeded. */
  readonly worth: number;
}

/** Added to each berth's appeal, so that one that the guide underrates is still drawn. */
const CURIOSITY = 0.004;

/**
 * Sequential importance sampling: draws layouts ship by ship, and weighs each by the inverse of
 * its chance of being drawn. `guide` rates the berths; a poor one adds noise, but no bias.
 */
export function sampleLayouts(
  position: Position,
  guide: Float64Array,
  random: Random,
  budget: number,
): Sample {
  const draft = new Draft(position);
  const sampler = new Sampler(draft, guide, random);
  const tally = new Float64Array(guide.length);
  let [draws, total, heaviest] = [0, 0, 0];
  do {
    const weight = sampler.draw();
    for (const berth of draft.laid) add(tally, berth, weight);
    while (draft.laid.length > 0) draft.lift();
    total += weight;
    heaviest = Math.max(heaviest, weight);
    draws++;
    draft.work += position.atlas.words + 1;
  } while (draft.work < budget);

  if (total === 0) return { layouts: sampler.furthest, tally, worth: 0 };
  return {
    layouts: total / draws,
    tally: tally.map((sum) => sum / draws),
    worth: total / heaviest,
  };
}

class Sampler {
  /** The most ways to begin a layout that a failed draw stood for. */
  furthest = 1;
  readonly #draft: Draft;
  readonly #guide: Float64Array;
  readonly #random: Random;
  readonly #choices: Int32Array;

  constructor(draft: Draft, guide: Float64Array, random: Random) {
    this.#draft = draft;
    this.#guide = guide.map((chance) => chance + CURIOSITY);
    this.#random = random;
    this.#choices = new Int32Array(guide.length);
  }

  /** Fills the draft, and returns the number of layouts that it stands for: 0 at a dead end. */
  draw(): number {
    const draft = this.#draft;
    let weight = 1;
    let hit = draft.nextHit();
    while (hit !== NONE || draft.shipsWaiting > 0) {
      const ways = hit === NONE ? this.#layUntouched() : this.#layOn(hit);
      if (ways === 0) {
        this.furthest = Math.max(this.furthest, weight);
        return 0;
      }
      weight *= ways;
      if (hit !== NONE) hit = draft.nextHit();
    }
    return weight;
  }

  #layOn(hit: number): number {
    const { open, atlas } = this.#draft;
    const covering = atlas.covering(hit);
    let count = 0;
    let total = 0;
    for (let word = 0; word < atlas.words; word++) {
      for (let bits = (open[word] as number) & (covering[word] as number); bits; bits &= bits - 1) {
        const berth = firstBerth(word, bits);
        this.#choices[count++] = berth;
        total += this.#appealOf(berth);
      }
    }
    this.#draft.work += atlas.words + 4 * count;
    if (count === 0) return 0;

    let berth = NONE;
    for (let left = total * this.#random.fraction(); left >= 0 && count > 0; ) {
      berth = this.#choices[--count] as number;
      left -= this.#appealOf(berth);
    }
    this.#draft.lay(berth);
    return total / this.#appealOf(berth);
  }

  #appealOf(berth: number): number {
    return this.#guide[berth] as number;
  }

  #layUntouched(): number {
    const draft = this.#draft;
    const kind = draft.nextKind();
    const room = countIn(draft.open, kind);
    // Sister ships give the same layout in whichever order they are drawn.
    const ways = room / draft.waiting(kind);
    draft.work += 2 * (kind.end - kind.start);
    if (room > 0) draft.lay(berthAt(draft.open, kind, this.#random.below(room)));
    return ways;
  }
}

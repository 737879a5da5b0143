import type { Random } from '@battleship/engine';
import { berthAt, countIn, firstBerth } from './bits.ts';
import type { LayoutCount } from './count.ts';
import { NONE, PartialLayout } from './partial-layout.ts';
import type { Position } from './position.ts';
import { add } from './vectors.ts';

export interface Sample extends LayoutCount {
  /** How many independent layouts the sample is worth. 0 if no draw succeeded. */
  readonly effectiveSize: number;
}

/** Added to each berth's weight, so that one that the proposal underrates is still drawn. */
const SMOOTHING = 0.004;

/**
 * Sequential importance sampling: draws layouts ship by ship, and weighs each by the inverse of
 * its chance of being drawn. `proposal` rates the berths; a poor one adds noise, but no bias.
 */
export function sampleLayouts(
  position: Position,
  proposal: Float64Array,
  random: Random,
  budget: number,
): Sample {
  const partial = new PartialLayout(position);
  const sampler = new Sampler(partial, proposal, random);
  const tally = new Float64Array(proposal.length);
  let [draws, total, squares] = [0, 0, 0];
  do {
    const weight = sampler.draw();
    for (const berth of partial.laid) add(tally, berth, weight);
    while (partial.laid.length > 0) partial.lift();
    total += weight;
    squares += weight * weight;
    draws++;
    partial.work += position.index.words + 1;
  } while (partial.work < budget);

  return {
    layouts: total / draws,
    tally: tally.map((sum) => sum / draws),
    // Weights too large to square come from boards too crowded for the sample to mean much.
    effectiveSize: total * (total / squares) || 0,
  };
}

class Sampler {
  readonly #partial: PartialLayout;
  readonly #proposal: Float64Array;
  readonly #random: Random;
  readonly #choices: Int32Array;

  constructor(partial: PartialLayout, proposal: Float64Array, random: Random) {
    this.#partial = partial;
    this.#proposal = proposal.map((chance) => chance + SMOOTHING);
    this.#random = random;
    this.#choices = new Int32Array(proposal.length);
  }

  /** Lays every ship, and returns the number of layouts that they stand for: 0 at a dead end. */
  draw(): number {
    const partial = this.#partial;
    let weight = 1;
    let hit = partial.nextHit();
    while (hit !== NONE || partial.shipsWaiting > 0) {
      const ways = hit === NONE ? this.#layUntouched() : this.#layOn(hit);
      if (ways === 0) return 0;
      weight *= ways;
      if (hit !== NONE) hit = partial.nextHit();
    }
    return weight;
  }

  #layOn(hit: number): number {
    const { open, index } = this.#partial;
    const covering = index.covering(hit);
    let count = 0;
    let total = 0;
    for (let word = 0; word < index.words; word++) {
      for (let bits = (open[word] as number) & (covering[word] as number); bits; bits &= bits - 1) {
        const berth = firstBerth(word, bits);
        this.#choices[count++] = berth;
        total += this.#weightOf(berth);
      }
    }
    this.#partial.work += index.words + 4 * count;
    if (count === 0) return 0;

    let berth = NONE;
    for (let left = total * this.#random.fraction(); left >= 0 && count > 0; ) {
      berth = this.#choices[--count] as number;
      left -= this.#weightOf(berth);
    }
    this.#partial.lay(berth);
    return total / this.#weightOf(berth);
  }

  #weightOf(berth: number): number {
    return this.#proposal[berth] as number;
  }

  #layUntouched(): number {
    const partial = this.#partial;
    const squadron = partial.nextSquadron();
    const room = countIn(partial.open, squadron);
    // Sister ships give the same layout in whichever order they are drawn.
    const ways = room / partial.waiting(squadron);
    partial.work += 2 * (squadron.end - squadron.start);
    if (room > 0) partial.lay(berthAt(partial.open, squadron, this.#random.below(room)));
    return ways;
  }
}

import { firstBit } from '../inference/bits.ts';
import { add } from '../inference/vectors.ts';
import type { UnannouncedWeights } from './weights.ts';

/** A set of a rollout's cells is one 32-bit integer, and its sign bit is left unused. */
export const ROLLOUT_CELLS = 30;

/** Finishes wounded ships against every shape that they may have, all at once. */
export class FinishRollout {
  /** A shape is the cells yet to be hit, one bit for each. Shots sort them in place. */
  readonly #shapes: number[];
  readonly #chances: number[];
  /** What a miss costs, by bit. */
  readonly #missCosts: readonly number[];
  readonly #unannounced: UnannouncedWeights | undefined;
  readonly #hitChances = new Float64Array(ROLLOUT_CELLS);

  constructor(
    chanceOfShape: ReadonlyMap<number, number>,
    missCosts: readonly number[],
    unannounced?: UnannouncedWeights,
  ) {
    this.#shapes = [...chanceOfShape.keys()];
    this.#chances = [...chanceOfShape.values()];
    this.#missCosts = missCosts;
    this.#unannounced = unannounced;
  }

  /** The mean cost of the misses, if the first shot is at `bit` and each later one is greedy. */
  costOf(bit: number): number {
    return this.#fire(bit, 0, this.#shapes.length, 0);
  }

  /** The shapes from `start` up to `end` are those that fit the shots `fired`. */
  #fire(bit: number, start: number, end: number, fired: number): number {
    const shot = 1 << bit;
    const after = fired | shot;
    let missChance = 0;
    let hitEnd = start;
    for (let at = start; at < end; at++) {
      if ((this.#shapes[at] as number) & shot) this.#swap(at, hitEnd++);
      else missChance += this.#chances[at] as number;
    }
    let afloatStart = start;
    for (let at = start; at < hitEnd && !this.#unannounced; at++) {
      if (((this.#shapes[at] as number) & ~after) === 0) this.#swap(at, afloatStart++);
    }
    return (
      missChance * (this.#missCosts[bit] as number) +
      this.#costOfRun(afloatStart, hitEnd, after) +
      this.#costOfRun(hitEnd, end, after)
    );
  }

  #costOfRun(start: number, end: number, fired: number): number {
    if (end - start < 2) return 0;
    const missCosts = this.#missCosts;
    const hitChances = this.#hitChances;
    let total = 0;
    let unfired = 0;
    for (let at = start; at < end; at++) {
      const chance = this.#chances[at] as number;
      let bits = (this.#shapes[at] as number) & ~fired;
      total += chance;
      unfired |= bits;
      for (; bits !== 0; bits &= bits - 1) add(hitChances, firstBit(bits), chance);
    }

    let best = 0;
    let bestChance = 0;
    let bestRisk = 1;
    for (; unfired !== 0; unfired &= unfired - 1) {
      const bit = firstBit(unfired);
      const chance = hitChances[bit] as number;
      const risk = (total - chance) * (missCosts[bit] as number);
      hitChances[bit] = 0;
      if (bestChance > 0 && chance * bestRisk <= bestChance * risk) continue;
      best = bit;
      bestChance = chance;
      bestRisk = risk;
    }
    if (bestChance === 0) return 0;
    const { giveUp = 0, regret = 0 } = this.#unannounced ?? {};
    // The ship is taken for sunk here. The nearer its chance was to the limit, the likelier a later miss.
    if (bestChance < giveUp * total) return (bestChance / giveUp) * regret;
    return this.#fire(best, start, end, fired);
  }

  #swap(a: number, b: number): void {
    const shape = this.#shapes[a] as number;
    const chance = this.#chances[a] as number;
    this.#shapes[a] = this.#shapes[b] as number;
    this.#chances[a] = this.#chances[b] as number;
    this.#shapes[b] = shape;
    this.#chances[b] = chance;
  }
}

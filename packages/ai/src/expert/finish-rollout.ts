import { firstBit } from '../inference/bits.ts';
import { add } from '../inference/vectors.ts';

/** The cells of a rollout fit one word, clear of its sign. */
export const ROLLOUT_CELLS = 30;

export interface Costs {
  /** What a miss costs, by cell. */
  readonly missCosts: readonly number[];
  /** Whether the shooter is told when the wounded ships are down. */
  readonly announce: boolean;
  /** If not, the chance of a hit below which they are taken to be. */
  readonly giveUp: number;
  /** The misses that this may yet cost, where the chance was only just too low. */
  readonly regret: number;
}

/** Finishes wounded ships against every shape that they may have, all at once. */
export class FinishRollout {
  /** A shape is the cells yet to be hit, one bit for each. Shots sort them in place. */
  readonly #shapes: number[];
  readonly #chances: number[];
  readonly #costs: Costs;
  readonly #hitChances = new Float64Array(ROLLOUT_CELLS);

  constructor(chanceOfShape: ReadonlyMap<number, number>, costs: Costs) {
    this.#shapes = [...chanceOfShape.keys()];
    this.#chances = [...chanceOfShape.values()];
    this.#costs = costs;
  }

  /** The mean cost of the misses, if the first shot is at `cell` and each later one is greedy. */
  costOf(cell: number): number {
    return this.#fire(cell, 0, this.#shapes.length, 0);
  }

  /** The shapes from `start` up to `end` are those that fit the shots `fired`. */
  #fire(cell: number, start: number, end: number, fired: number): number {
    const shot = 1 << cell;
    const after = fired | shot;
    let missed = 0;
    let hitEnd = start;
    for (let at = start; at < end; at++) {
      if ((this.#shapes[at] as number) & shot) this.#swap(at, hitEnd++);
      else missed += this.#chances[at] as number;
    }
    let afloatStart = start;
    for (let at = start; at < hitEnd && this.#costs.announce; at++) {
      if (((this.#shapes[at] as number) & ~after) === 0) this.#swap(at, afloatStart++);
    }
    return (
      missed * (this.#costs.missCosts[cell] as number) +
      this.#goOn(afloatStart, hitEnd, after) +
      this.#goOn(hitEnd, end, after)
    );
  }

  #goOn(start: number, end: number, fired: number): number {
    if (end - start < 2) return 0;
    const { missCosts, announce, giveUp, regret } = this.#costs;
    const hitChances = this.#hitChances;
    let total = 0;
    let open = 0;
    for (let at = start; at < end; at++) {
      const chance = this.#chances[at] as number;
      let bits = (this.#shapes[at] as number) & ~fired;
      total += chance;
      open |= bits;
      for (; bits !== 0; bits &= bits - 1) add(hitChances, firstBit(bits), chance);
    }

    let best = 0;
    let bestChance = 0;
    let bestRisk = 1;
    for (; open !== 0; open &= open - 1) {
      const cell = firstBit(open);
      const chance = hitChances[cell] as number;
      const risk = (total - chance) * (missCosts[cell] as number);
      hitChances[cell] = 0;
      if (bestChance > 0 && chance * bestRisk <= bestChance * risk) continue;
      best = cell;
      bestChance = chance;
      bestRisk = risk;
    }
    if (bestChance === 0) return 0;
    // What is given up here may cost a miss later, the likelier the closer the call.
    if (!announce && bestChance < giveUp * total) return (bestChance / giveUp) * regret;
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

import { berthsIn } from '../inference/bits.ts';
import { type Position, untouchedBerths, woundedBerths } from '../inference/position.ts';
import { add, power, productOf, sumOf } from '../inference/vectors.ts';
import type { Approximation, Explanation } from './approximation.ts';

/** Stands in for a mean weight of 0, so that it can be divided out again. */
const LEAST_MEAN = 1e-12;

/**
 * Importance weighting: turns an approximation for equally likely layouts into one for a habit. A ship
 * on a hit counts by its berth's weight, and an untouched one by the mean weight of its berths.
 */
export class Reweighting {
  /** The approximation's explanations, each with the mass that `addTo` has given it. */
  readonly explanations: Explanation[];
  readonly #position: Position;
  readonly #approximation: Approximation;
  readonly #wounded: number[];
  /** By squadron: the untouched berths, the ships expected in them, and their mean weight. */
  readonly #untouched: number[][];
  readonly #untouchedShips: number[];
  readonly #means: number[] = [];
  /** By wounded berth: its weight over its squadron's mean. */
  readonly #ratios: Float64Array;
  /** By explanation. */
  readonly #masses: number[] = [];

  constructor(position: Position, approximation: Approximation) {
    const untouched = untouchedBerths(position);
    this.explanations = approximation.explanations.map(({ berths }) => ({ berths, chance: 0 }));
    this.#position = position;
    this.#approximation = approximation;
    this.#wounded = woundedBerths(position);
    this.#untouched = position.index.squadrons.map((squadron) => berthsIn(untouched, squadron));
    this.#untouchedShips = this.#untouched.map((berths) => sumOf(approximation.chances, berths));
    this.#ratios = approximation.chances.slice();
  }

  /** The sum, over the layouts that fit, of `scale` times their ships' weights. */
  massOf(weights: Float64Array, scale: number): number {
    const { index, afloat } = this.#position;
    const { layouts, chances, explanations } = this.#approximation;
    let ifAllUntouched = scale * layouts;
    for (let rank = 0; rank < afloat.length; rank++) {
      const berths = this.#untouched[rank] as number[];
      let sum = 0;
      for (let at = 0; at < berths.length; at++) {
        const berth = berths[at] as number;
        sum += (chances[berth] as number) * (weights[berth] as number);
      }
      const mean = sum / (this.#untouchedShips[rank] as number) || LEAST_MEAN;
      this.#means[rank] = mean;
      ifAllUntouched *= power(mean, afloat[rank] as number);
    }
    for (const berth of this.#wounded) {
      const mean = this.#means[index.squadronAt(berth).rank] as number;
      this.#ratios[berth] = (weights[berth] as number) / mean;
    }
    let total = 0;
    for (let at = 0; at < explanations.length; at++) {
      const { berths, chance } = explanations[at] as Explanation;
      const mass = ifAllUntouched * chance * productOf(this.#ratios, berths);
      this.#masses[at] = mass;
      total += mass;
    }
    return total;
  }

  /** Shares out the `mass` just found for these weights, among the explanations and the berths. */
  addTo(sums: Float64Array, weights: Float64Array, mass: number): void {
    const { index, afloat } = this.#position;
    const { chances } = this.#approximation;
    const untouchedMass = Float64Array.from(afloat, (ships) => ships * mass);
    for (let at = 0; at < this.explanations.length; at++) {
      const [explanation, part] = [
        this.explanations[at] as Explanation,
        this.#masses[at] as number,
      ];
      if (part === 0) continue;
      explanation.chance += part;
      for (const berth of explanation.berths) {
        add(sums, berth, part);
        add(untouchedMass, index.squadronAt(berth).rank, -part);
      }
    }
    for (let rank = 0; rank < afloat.length; rank++) {
      const total = (this.#means[rank] as number) * (this.#untouchedShips[rank] || 1);
      const factor = Math.max(0, untouchedMass[rank] as number) / total;
      for (const berth of this.#untouched[rank] as number[]) {
        add(sums, berth, factor * (chances[berth] as number) * (weights[berth] as number));
      }
    }
  }
}

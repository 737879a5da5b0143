import { power } from '../inference/vectors.ts';
import type { Belief, UntouchedSquadron } from './belief.ts';
import type { PlanWeights } from './weights.ts';

/** No chance may reach 0 or 1, because a factor of 0 could not be divided out of a product again. */
const LEAST_DOUBT = 1e-6;

/**
 * A few cells that between them meet nearly every berth of a ship, found by belief propagation:
 * each cell of the plan has a price, and each berth that it leaves unmet has a penalty. Unlike the
 * lattice that it starts from, a plan bends round wrecks and stray shots.
 */
export class HittingSet {
  /** How surely each cell belongs to the plan, from 0 to 1. */
  readonly chosen: Float64Array;
  /** The share of each cell's berths that no other cell of the plan meets. */
  readonly needed: Float64Array;
  readonly #target: UntouchedSquadron;
  readonly #price: number;
  readonly #cells: number[];
  /** A link joins a cell to a berth on it. A cell's links end where the next cell's begin. */
  readonly #ends: number[] = [];
  readonly #berths: number[] = [];
  /** By link: the cell's chance of staying out of the plan, were it not for that berth. */
  readonly #spared: number[] = [];
  /** By berth: its chance, its penalty from 0 to 1, and the product of `#spared` over its links. */
  readonly #chances: Float64Array;
  readonly #penalties: Float64Array;
  readonly #unmet: Float64Array;

  constructor(
    { cells, chances }: Belief,
    target: UntouchedSquadron,
    lattice: Float64Array,
    weights: PlanWeights,
  ) {
    const { squadron, area, density } = target;
    this.chosen = new Float64Array(density.length);
    this.needed = new Float64Array(density.length);
    this.#target = target;
    this.#price = exp(weights.inverseTemperature * weights.price);
    this.#cells = cells.filter((cell) => (density[cell] as number) > 0);
    this.#chances = chances.subarray(32 * squadron.start, 32 * squadron.end);
    this.#penalties = penaltiesOf(chances, target, weights.inverseTemperature);
    this.#unmet = new Float64Array(this.#penalties.length).fill(1);
    for (const cell of this.#cells) {
      const chosen = 1 / area + weights.latticeStart * ((lattice[cell] as number) - 1 / area);
      this.#link(cell, 1 - Math.max(0.01, Math.min(0.99, chosen)));
    }
  }

  /** In each sweep, every cell updates its chance from those of the cells that share a berth with it. */
  refine(sweeps: number): this {
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let at = 0, start = 0; at < this.#cells.length; at++) {
        const end = this.#ends[at] as number;
        this.#reconsider(this.#cells[at] as number, start, end);
        start = end;
      }
    }
    return this;
  }

  #link(cell: number, spared: number): void {
    const { squadron } = this.#target;
    for (const onCell of squadron.berthsOn[cell] as number[]) {
      const berth = onCell - 32 * squadron.start;
      if (this.#penalties[berth] === 0) continue;
      this.#berths.push(berth);
      this.#spared.push(spared);
      this.#unmet[berth] = (this.#unmet[berth] as number) * spared;
    }
    this.#ends.push(this.#berths.length);
  }

  #reconsider(cell: number, start: number, end: number): void {
    const berths = this.#berths;
    const spared = this.#spared;
    const unmet = this.#unmet;
    const penalties = this.#penalties;
    let oddsAgainst = this.#price;
    let alone = 0;
    for (let link = start; link < end; link++) {
      const berth = berths[link] as number;
      const byOthers = (unmet[berth] as number) / (spared[link] as number);
      unmet[berth] = byOthers;
      oddsAgainst *= 1 - (penalties[berth] as number) * byOthers;
      alone += (this.#chances[berth] as number) * byOthers;
    }
    for (let link = start; link < end; link++) {
      const berth = berths[link] as number;
      const message = 1 - (penalties[berth] as number) * (unmet[berth] as number);
      const out = LEAST_DOUBT + ((1 - LEAST_DOUBT) * oddsAgainst) / (oddsAgainst + message);
      spared[link] = out;
      unmet[berth] = (unmet[berth] as number) * out;
    }
    this.chosen[cell] = 1 / (1 + oddsAgainst);
    this.needed[cell] = alone / (this.#target.density[cell] as number);
  }
}

/** How much of its weight a plan loses by leaving each berth unmet, from the squadron's first berth on. */
function penaltiesOf(
  chances: Float64Array,
  { squadron, berths, ships }: UntouchedSquadron,
  inverseTemperature: number,
): Float64Array {
  let squares = 0;
  for (const berth of berths) squares += (chances[berth] as number) * (chances[berth] as number);
  const typical = squares / ships;
  const penalties = new Float64Array(32 * (squadron.end - squadron.start));
  for (const berth of berths) {
    const penalty = 1 - 1 / exp((inverseTemperature * (chances[berth] as number)) / typical);
    penalties[berth - 32 * squadron.start] = Math.min(1 - LEAST_DOUBT, penalty);
  }
  return penalties;
}

/** (1 + x/32)^32. It is rougher and quicker than `exponential`, and the weights were tuned with it. */
function exp(exponent: number): number {
  return power(power(power(1 + exponent / 32, 4), 4), 2);
}

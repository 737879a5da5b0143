import { add } from '../inference/vectors.ts';
import type { Belief, UntouchedSquadron } from './belief.ts';
import { HittingSet } from './hitting-set.ts';
import type { HuntWeights, PlanKind, Weights } from './weights.ts';

/** How one squadron is to be hunted: each cell's part in a hitting set and in a lattice. */
export interface HuntPlan {
  readonly kind: PlanKind;
  readonly target: UntouchedSquadron;
  readonly chosen: Float64Array;
  readonly needed: Float64Array;
  readonly lattice: Float64Array;
}

/** A ship that is less likely than this to be untouched gets no plan. */
const WORTH_A_PLAN = 0.3;

/** More sweeps make a better plan, but ever less so. */
const SWEEPS: Record<PlanKind, number> = { twoCell: 14, longer: 10, second: 3 };

/** The plans for the two smallest sizes that are yet to be found. Single cells allow no plan. */
export function huntPlansOf(belief: Belief, weights: Weights): HuntPlan[] {
  const planned = belief.untouched.filter(({ area, ships }) => area > 1 && ships > WORTH_A_PLAN);
  return planned.slice(0, 2).map((target, rank) => {
    const isTwoCell = target.area === 2;
    const planWeights = isTwoCell ? weights.twoCellPlan : weights.longerPlan;
    const lattice = latticeOf(belief, target, planWeights.latticeSharpness);
    const kind = rank > 0 ? 'second' : isTwoCell ? 'twoCell' : 'longer';
    const set = new HittingSet(belief, target, lattice, planWeights);
    const { chosen, needed } = set.refine(SWEEPS[kind]);
    return { kind, target, chosen, needed, lattice };
  });
}

/** How much each cell gains by its part in the plans. */
export function planBonusOf(
  belief: Belief,
  plans: readonly HuntPlan[],
  weights: HuntWeights,
): Float64Array {
  const bonus = new Float64Array(belief.position.marks.length);
  for (const { kind, target, chosen, needed, lattice } of plans) {
    const addFeature = (feature: Float64Array, weight: number): void => {
      const scale = weight * Math.min(1, target.ships);
      for (const cell of belief.cells) add(bonus, cell, scale * (feature[cell] as number));
    };
    addFeature(chosen, weights[`${kind}Chosen`]);
    addFeature(needed, weights[`${kind}Needed`]);
    addFeature(lattice, weights[`${kind}Lattice`]);
  }
  return bonus;
}

/**
 * How good a lattice each cell lies on, from 0 to 1. Every n-th diagonal meets every ship of length
 * n, and the lattice that earlier shots have begun is the one with its chances on the fewest cells.
 */
function latticeOf(
  { position, cells }: Belief,
  { squadron, density }: UntouchedSquadron,
  sharpness: number,
): Float64Array {
  const { columns } = position.index.rules;
  const { length } = squadron.size;
  const rising = (cell: number): number => (Math.floor(cell / columns) + (cell % columns)) % length;
  const falling = (cell: number): number =>
    length + ((Math.floor(cell / columns) + columns - (cell % columns)) % length);

  const focus = new Float64Array(2 * length);
  for (const cell of cells) {
    const square = (density[cell] as number) * (density[cell] as number);
    add(focus, rising(cell), square);
    add(focus, falling(cell), square);
  }
  const best = Math.max(...focus);
  const merits = new Float64Array(density.length);
  for (const cell of cells) {
    const own = Math.max(focus[rising(cell)] as number, focus[falling(cell)] as number);
    const lag = (1 - own / best) * sharpness;
    merits[cell] = 1 / (1 + lag * lag);
  }
  return merits;
}

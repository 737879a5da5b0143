import { areaOf, type Rules } from '@battleship/engine';
import WEIGHTS from './weights.json' with { type: 'json' };

export const TUNED_PRESETS = ['italian', 'slagskip', 'classic', 'russian'] as const;
export type TunedPreset = (typeof TUNED_PRESETS)[number];

/** How much each feature of a cell adds to its worth in the hunt. `hunt.ts` computes them. */
export interface HuntWeights extends Readonly<Record<PlanFeature, number>> {
  /** A ship counts for more if it is likely to be found last, and if it is small. */
  readonly foundLast: number;
  readonly small: number;
  /** The chance that a find elsewhere clears the cell, where ships may not touch. */
  readonly margin: number;
  /** The density that a find here would clear. */
  readonly cleared: number;
  /** The other good shots that would meet the cell's berths. */
  readonly overlap: number;
  /** Whether a hit would leave the ship's heading to be guessed. */
  readonly crossing: number;
  readonly edge: number;
}

/** A cell's part in the plan for one ship: see `HuntPlan`. */
type PlanFeature = `${PlanKind}${'Chosen' | 'Needed' | 'Lattice'}`;

/** Two sizes get a plan: the smallest, which is `twoCell` or `longer`, and the `second` smallest. */
export type PlanKind = 'twoCell' | 'longer' | 'second';

export interface PlanWeights {
  /** What a cell of the plan costs, in typical berths. */
  readonly price: number;
  /** How much the best plans outweigh the others. */
  readonly inverseTemperature: number;
  /** How far the plan starts out as the lattice. */
  readonly latticeStart: number;
  /** How far a lattice falls behind for being a little worse than the best. */
  readonly latticeSharpness: number;
}

export interface FinishWeights {
  /** How much of a miss is forgiven on the hunt's best cell: always, and more with one ship untouched. */
  readonly discount: number;
  readonly lateDiscount: number;
  /** What the chance of a hit is worth beside the misses to come. */
  readonly hitBonus: number;
}

/** Where sinkings go unannounced, a ship that has been hit may be sunk already. */
export interface UnannouncedWeights {
  /** The chance of hitting a wounded ship from which finishing goes before hunting. */
  readonly threshold: number;
  /** In a rollout, the chance of a hit below which a ship is taken for sunk. */
  readonly giveUp: number;
  /** The misses that such a ship may yet cost, if its chance was only just too low. */
  readonly regret: number;
  /** Below the threshold, what the chance of hitting a wounded ship is worth beside the hunt's best. */
  readonly any: number;
  /** More with one ship untouched, and more for a likelier hit. */
  readonly lateBonus: number;
  readonly likely: number;
  /** More for the smallest ship, and for the largest. */
  readonly small: number;
  readonly large: number;
  /** What it is worth to learn whether the smallest ship has been found. */
  readonly information: number;
}

/** Every tuned number of the policy. `scripts/tune.ts` writes them. */
export interface Weights {
  /** With many ships untouched, with one, and while finishing a wounded ship. */
  readonly early: HuntWeights;
  readonly late: HuntWeights;
  readonly whileFinishing: HuntWeights;
  readonly twoCellPlan: PlanWeights;
  readonly longerPlan: PlanWeights;
  readonly finish: FinishWeights;
  readonly unannounced?: UnannouncedWeights;
}

/** The weights of the preset that these rules resemble most. */
export function weightsFor(rules: Rules): Weights {
  return WEIGHTS[nearestPreset(rules)];
}

/** The hunt's weights move from `early` to `late` as ships are found. */
export function huntWeightsFor({ early, late }: Weights, untouchedShips: number): HuntWeights {
  const blended: Record<keyof HuntWeights, number> = { ...early };
  for (const feature of Object.keys(early) as (keyof HuntWeights)[]) {
    blended[feature] += (late[feature] - early[feature]) / Math.max(1, untouchedShips);
  }
  return blended;
}

export function nearestPreset({ announce, contact, fleet }: Rules): TunedPreset {
  if (!announce) return 'slagskip';
  if (contact === 'any') return 'classic';
  return fleet.some((size) => areaOf(size) === 1) ? 'russian' : 'italian';
}

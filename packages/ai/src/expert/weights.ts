import { areaOf, type Rules } from '@battleship/engine';
import WEIGHTS from './weights.json' with { type: 'json' };

export const TUNED_PRESETS = ['italian', 'slagskip', 'classic', 'russian'] as const;
export type TunedPreset = (typeof TUNED_PRESETS)[number];

/** How much each feature of a cell adds to its worth in the hunt. `hunt.ts` computes them. */
export type HuntWeights = Readonly<
  Record<
    | 'foundLast'
    | 'small'
    | 'margin'
    | 'room'
    | 'overlap'
    | 'crossing'
    | 'edge'
    | `${Role}${'Chosen' | 'Needed' | 'Lattice'}`,
    number
  >
>;

/** Two ships get a plan: the smallest, a `pair` of cells or `long`, and the `next` in size. */
export type Role = 'pair' | 'long' | 'next';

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
  /** The chance of hitting a wounded ship from which finishing goes before hunting. */
  readonly threshold: number;
  /** How much of a miss is forgiven on the hunt's best cell: always, and more with one ship hidden. */
  readonly discount: number;
  readonly lateDiscount: number;
  /** What the chance of a hit is worth beside the misses to come. */
  readonly hitBonus: number;
  /** Without announcements, the chance of a hit below which a ship is taken for sunk. */
  readonly giveUp: number;
  /** The misses that such a ship may yet cost, if its chance was only just too low. */
  readonly regret: number;
}

/** Below that threshold, what the chance of hitting a wounded ship is worth beside the hunt's best. */
export interface RevisitWeights {
  readonly any: number;
  /** More with one ship hidden, and more for a likelier hit. */
  readonly late: number;
  readonly likely: number;
  /** More for the smallest ship, and for the largest. */
  readonly small: number;
  readonly large: number;
  /** What it is worth to learn whether the smallest ship has been found. */
  readonly information: number;
}

/** Every tuned number of the policy. `scripts/tune.ts` writes them. */
export interface Weights {
  /** With many ships hidden, with one, and while finishing a wounded ship. */
  readonly early: HuntWeights;
  readonly late: HuntWeights;
  readonly whileFinishing: HuntWeights;
  readonly pairPlan: PlanWeights;
  readonly longPlan: PlanWeights;
  readonly finish: FinishWeights;
  readonly revisit: RevisitWeights;
}

/** The weights of the preset that these rules resemble most. */
export function weightsFor(rules: Rules): Weights {
  return WEIGHTS[nearestPreset(rules)];
}

/** The hunt's weights move from `early` to `late` as ships are found. */
export function huntWeightsFor({ early, late }: Weights, hiddenShips: number): HuntWeights {
  const blended = { ...early };
  for (const feature of Object.keys(early) as (keyof HuntWeights)[]) {
    blended[feature] += (late[feature] - early[feature]) / Math.max(1, hiddenShips);
  }
  return blended;
}

export function nearestPreset({ announce, contact, fleet }: Rules): TunedPreset {
  if (!announce) return 'slagskip';
  if (contact === 'any') return 'classic';
  return fleet.some((size) => areaOf(size) === 1) ? 'russian' : 'italian';
}

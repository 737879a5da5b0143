import { areaOf, type PresetName, type Rules } from '@battleship/engine';
import STYLES from './tuned.json' with { type: 'json' };

/** How much each feature of a cell adds to its worth in the hunt. `hunt.ts` computes them. */
export type Taste = Readonly<
  Record<
    | 'elusive'
    | 'small'
    | 'margin'
    | 'room'
    | 'company'
    | 'crossing'
    | 'edge'
    | `${Role}${'Chosen' | 'Needed' | 'Lattice'}`,
    number
  >
>;

/** Two ships get a plan: the smallest, a `pair` of cells or `long`, and the `next` in size. */
export const ROLES = ['pair', 'long', 'next'] as const;
export type Role = (typeof ROLES)[number];

export interface Planning {
  /** What a cell of the plan costs, in typical berths. */
  readonly price: number;
  /** How much the best plans outweigh the others. */
  readonly firmness: number;
  /** How far the plan starts out as the lattice. */
  readonly headStart: number;
  /** How far a lattice falls behind for being a little worse than the best. */
  readonly choosiness: number;
}

export interface Finishing {
  /** The chance of hitting a wounded ship from which finishing goes before hunting. */
  readonly threshold: number;
  /** How much of a miss is forgiven on the hunt's best cell: always, and more with one ship hidden. */
  readonly rebate: number;
  readonly lateRebate: number;
  /** What the chance of a hit is worth beside the misses to come. */
  readonly greed: number;
  /** Without announcements, the chance of a hit below which a ship is taken for sunk. */
  readonly giveUp: number;
  /** The misses that such a ship may yet cost, if its chance was only just too low. */
  readonly regret: number;
}

/** Below that threshold, what the chance of hitting a wounded ship is worth beside the hunt's best. */
export interface Lures {
  readonly any: number;
  /** More with one ship hidden, and more for a likelier hit. */
  readonly late: number;
  readonly likely: number;
  /** More for the smallest ship, and for the largest. */
  readonly small: number;
  readonly large: number;
  /** What it is worth to learn whether the smallest ship has been found. */
  readonly telling: number;
}

/** Every number that the expert plays by. */
export interface Style {
  /** With many ships hidden, with one, and while finishing a wounded ship. */
  readonly early: Taste;
  readonly late: Taste;
  readonly aside: Taste;
  readonly pairPlan: Planning;
  readonly longPlan: Planning;
  readonly finishing: Finishing;
  readonly lures: Lures;
}

/** The style of the preset that these rules resemble most. */
export function styleFor(rules: Rules): Style {
  return STYLES[nearestPreset(rules)];
}

export function nearestPreset({ announce, contact, fleet }: Rules): PresetName {
  if (!announce) return 'slagskip';
  if (contact === 'any') return 'classic';
  return fleet.some((size) => areaOf(size) === 1) ? 'russian' : 'italian';
}

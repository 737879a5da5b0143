import type { Kind } from '../../inference/atlas.ts';
import { maxOf } from '../../inference/sums.ts';
import type { Grounds } from '../rate.ts';
import { type Survey, withQuarries, woundedOfKind } from '../survey.ts';

/** One kind of ship. Unlike a quarry it is always there, so each trait keeps its place. */
export interface Squadron {
  readonly kind: Kind;
  /** How many are untouched, on average. */
  readonly ships: number;
  /** By cell: the chance of an untouched one, with its peak, and of a wounded one. */
  readonly density: Float64Array;
  readonly peak: number;
  readonly wounded: Float64Array;
}

/** All that a lesson looks at. */
export interface Scene {
  readonly survey: Survey;
  readonly grounds: Grounds;
  readonly ratings: Float64Array;
  /** Smallest first. */
  readonly squadrons: readonly [Squadron, Squadron, ...Squadron[]];
  /** Each cell's chance of holding an untouched ship, with its peak. */
  readonly density: Float64Array;
  readonly peak: number;
  /** Each cell's worth in the hunt, as a share of the best cell's. */
  readonly worth: Float64Array;
}

/** Lets a chance be divided by a peak where no ship is left to find. */
export const TRACE = 1e-12;

/** The fleet must have ships of two sizes or more. */
export function sceneOf(survey: Survey, ratings: Float64Array, grounds: Grounds): Scene {
  const { position, cells, quarries } = survey;
  const none = new Float64Array(ratings.length);
  const squadrons = position.atlas.kinds.toReversed().map((kind): Squadron => {
    const { ships = 0, density = none } = quarries.find((quarry) => quarry.kind === kind) ?? {};
    const wounded = woundedOfKind(survey, kind);
    return { kind, ships, density, peak: TRACE + maxOf(density, cells), wounded };
  }) as [Squadron, Squadron, ...Squadron[]];
  const density = withQuarries(survey, none);
  const best = TRACE + maxOf(grounds.hunt, cells);
  return {
    survey,
    grounds,
    ratings,
    squadrons,
    density,
    peak: TRACE + maxOf(density, cells),
    worth: grounds.hunt.map((worth) => worth / best),
  };
}

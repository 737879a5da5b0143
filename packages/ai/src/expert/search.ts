import { berthsIn } from '../inference/bits.ts';
import { listLayouts } from '../inference/list.ts';
import { sumByCell } from '../inference/position.ts';
import { topRated } from '../pick.ts';
import type { Belief } from './belief.ts';
import { ENDGAME_LAYOUTS, Endgame } from './endgame.ts';
import { huntPlansOf, planBonusOf } from './hunt-plan.ts';
import type { Posterior } from './posterior.ts';
import { CERTAIN } from './rate.ts';
import { Rollout } from './rollout.ts';
import type { Weights } from './weights.ts';

/** The most layouts that are played out. Where sinkings go unannounced, rollouts gain nothing. */
const ROLLOUT_LAYOUTS = 5000;

/** The estimate that decides whether to search may be off by this factor, either way. */
const LEEWAY = 1.5;

const BUDGETS = { listing: 1_000_000, endgame: 30_000, rollout: 8_000_000 };

/** The mass of the likeliest layout. Masses are whole numbers, so that their sums are exact. */
const FULL_MASS = 1 << 20;

/** How many of the best-rated cells, and of the likeliest, are played out. */
const CANDIDATES = { rated: 4, likeliest: 2 };

/** The misses that a cell must save over the favourite, whose rating knows more than a rollout. */
const LEAST_GAIN = 0.02;

/** How far a rollout's shots lean towards the hunt's plan. No cell is ruled out by it. */
const BIAS = { toPlan: 0.5, least: 0.1 };

export interface SearchInput {
  readonly posterior: Posterior;
  readonly belief: Belief;
  readonly weights: Weights;
  readonly ratings: Float64Array;
  readonly favourite: number;
}

/** Where the layouts are few enough to list, tries to improve on the favourite. */
export function search(input: SearchInput): number {
  const { posterior, belief, favourite } = input;
  const { position, cells, wounded } = belief;
  const { announce } = position.index.rules;
  const most = announce ? ROLLOUT_LAYOUTS : LEEWAY * ENDGAME_LAYOUTS;
  if (posterior.layouts > most || (wounded[favourite] as number) > CERTAIN) return favourite;

  const layouts = listLayouts(position, LEEWAY * most, BUDGETS.listing);
  if (!layouts?.length || layouts.length >= LEEWAY * most) return favourite;
  const priors = layouts.map(posterior.priorOf);
  const likeliest = priors.reduce((a, b) => Math.max(a, b));
  const masses = priors.map((prior) => Math.ceil((FULL_MASS * prior) / likeliest));
  const solved =
    layouts.length <= ENDGAME_LAYOUTS
      ? new Endgame(position, layouts, masses, BUDGETS.endgame).bestOf([favourite, ...cells])
      : undefined;
  return solved ?? (announce ? bestByRollout(input, layouts, masses) : favourite);
}

function bestByRollout(
  { belief, weights, ratings, favourite }: SearchInput,
  layouts: readonly number[][],
  masses: readonly number[],
): number {
  const { position, cells, chances } = belief;
  const candidates = new Set([
    ...topRated(cells, ratings, CANDIDATES.rated),
    ...topRated(cells, sumByCell(position, berthsIn(position.open), chances), CANDIDATES.likeliest),
  ]);
  candidates.delete(favourite);

  const bias = planBonusOf(belief, huntPlansOf(belief, weights), weights.late).map((bonus) =>
    Math.max(BIAS.least, 1 + BIAS.toPlan * bonus),
  );
  const rollout = new Rollout(position, layouts, masses, bias, BUDGETS.rollout);
  let best = favourite;
  let fewest = rollout.missesFrom(favourite) - LEAST_GAIN;
  for (const cell of candidates) {
    const misses = rollout.missesFrom(cell);
    if (misses < fewest) [best, fewest] = [cell, misses];
  }
  return best;
}

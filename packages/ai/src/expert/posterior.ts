import type { Chart } from '@battleship/engine';
import { type Position, positionOf } from '../inference/position.ts';
import { scaledChances } from '../inference/scaling.ts';
import { type Estimate, type Explanation, estimate } from './estimate.ts';
import type { Prior } from './habits.ts';
import { layoutPrior, mixtureOf } from './mixture.ts';
import { Reweighting } from './reweighting.ts';

/** Where the ships are, given a prior and a chart. Too crowded a board has no explanations. */
export interface Posterior extends Estimate {
  /** In proportion to the chance that the ships afloat lie in these berths. */
  priorOf(layout: readonly number[]): number;
}

const SCALING_BUDGET = 4_000_000;

/** A habit with less than this share of the mass so far is not worth its work. */
const NEGLIGIBLE = 0.003;

/**
 * Bayes' rule over a mixture: a habit counts by its share, times the part of its weight that still
 * fits the chart. There is one estimate for each gap, and the habits with that gap reweight it.
 */
export function posteriorOf(chart: Chart, position: Position, prior: Prior): Posterior {
  const mixture = mixtureOf(position.index, prior, chart.sunk);
  const priorOf = (layout: readonly number[]): number =>
    layoutPrior(position.index, mixture, layout, chart.sunk) || Number.MIN_VALUE;
  const uniform = estimate(position);
  if (!uniform) {
    const chances = scaledChances(position, SCALING_BUDGET);
    return { chances, explanations: [], layouts: Number.POSITIVE_INFINITY, priorOf };
  }

  const chances = new Float64Array(uniform.chances.length);
  let explanations: Explanation[] = [];
  let evidence = 0;
  for (const gap of new Set(mixture.map(({ habit }) => habit.gap))) {
    const isByRule = gap <= (chart.rules.contact === 'none' ? 1 : 0);
    const spaced = isByRule ? position : positionOf(chart, gap);
    const found = isByRule ? uniform : estimate(spaced);
    if (!found) continue;
    const reweighting = new Reweighting(spaced, found);
    for (const { habit, weights, scale } of mixture) {
      const mass = habit.gap === gap ? reweighting.massOf(weights, scale) : 0;
      if (!(mass > NEGLIGIBLE * evidence)) continue;
      reweighting.addTo(chances, weights, mass);
      evidence += mass;
    }
    explanations = explanations.concat(reweighting.explanations);
  }
  // On a board of very many ships, the products may pass the range of a number.
  if (!(evidence > 0 && Number.isFinite(evidence))) return { ...uniform, priorOf };
  for (const explanation of explanations) explanation.chance /= evidence;
  for (let berth = 0; berth < chances.length; berth++) {
    chances[berth] = (chances[berth] as number) / evidence;
  }
  return { chances, explanations, layouts: uniform.layouts, priorOf };
}

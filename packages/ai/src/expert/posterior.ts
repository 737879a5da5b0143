import type { Chart } from '@battleship/engine';
import { type Position, positionOf } from '../inference/position.ts';
import { scaledChances } from '../inference/scaling.ts';
import { approximate, type Explanation } from './approximation.ts';
import { factorsOf, type Mixture } from './mixture.ts';
import { Reweighting } from './reweighting.ts';

/** Where the ships are and how they were hidden, given a mixture and a chart. */
export interface Posterior {
  /** Each berth's chance of holding a ship that is afloat. */
  readonly chances: Float64Array;
  /** Too crowded a board has none. */
  readonly explanations: readonly Explanation[];
  /** Each component's chance of being the enemy's habit, unless the board is too crowded to tell. */
  readonly shares?: readonly number[];
}

const SCALING_BUDGET = 4_000_000;

/** A habit with less than this share of the mass so far is not worth its work. */
const NEGLIGIBLE = 0.003;

/**
 * Bayes' rule over a mixture: a habit counts by its share, times the part of its weight that still
 * fits the chart. There is one approximation for each gap, and the habits with that gap reweight it.
 */
export function posteriorOf(chart: Chart, position: Position, mixture: Mixture): Posterior {
  const uniform = approximate(position);
  if (!uniform) {
    // With too many ways to explain the hits, as after a good salvo, the greatest share decides.
    const { weights } = mixture.reduce((a, b) => (b.share > a.share ? b : a));
    return { chances: scaledChances(position, SCALING_BUDGET, weights), explanations: [] };
  }

  const factors = factorsOf(position.index, mixture, chart.sunk);
  const masses = mixture.map(() => 0);
  const chances = new Float64Array(uniform.chances.length);
  let explanations: Explanation[] = [];
  let evidence = 0;
  for (const gap of new Set(mixture.filter((_, rank) => factors[rank]).map(({ gap }) => gap))) {
    const isByRule = gap <= (chart.rules.contact === 'none' ? 1 : 0);
    const spaced = isByRule ? position : positionOf(chart, gap);
    const found = isByRule ? uniform : approximate(spaced);
    if (!found) continue;
    const reweighting = new Reweighting(spaced, found);
    for (const [rank, component] of mixture.entries()) {
      if (component.gap !== gap || !factors[rank]) continue;
      const mass = reweighting.massOf(component.weights, factors[rank]);
      if (!(mass > NEGLIGIBLE * evidence)) continue;
      reweighting.addTo(chances, component.weights, mass);
      masses[rank] = mass;
      evidence += mass;
    }
    explanations = explanations.concat(reweighting.explanations);
  }
  // On a board of very many ships, the products may pass the range of a number.
  if (!(evidence > 0 && Number.isFinite(evidence))) return uniform;
  for (const explanation of explanations) explanation.chance /= evidence;
  for (let berth = 0; berth < chances.length; berth++) {
    chances[berth] = (chances[berth] as number) / evidence;
  }
  return { chances, explanations, shares: masses.map((mass) => mass / evidence) };
}

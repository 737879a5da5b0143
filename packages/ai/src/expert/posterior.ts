import type { Chart, Mark, Ship } from '@battleship/engine';
import type { BerthIndex } from '../inference/berth-index.ts';
import { berthsIn } from '../inference/bits.ts';
import { type Position, positionOf, untouchedBerths } from '../inference/position.ts';
import { scaledChances } from '../inference/scaling.ts';
import { gapBetween } from '../inference/spacing.ts';
import { add, addToEach, sumOf } from '../inference/vectors.ts';
import { type Estimate, type Explanation, estimate } from './estimate.ts';
import type { Habit, Prior } from './habits.ts';

/** Where the ships are, given a prior and a chart. */
export interface Posterior {
  /** Each berth's chance of holding a ship. */
  readonly chances: Float64Array;
  /** Empty where there are too many to list. */
  readonly explanations: readonly Explanation[];
  /** About how many layouts fit the chart, whatever their weight. */
  readonly layouts: number;
  /** In proportion to the chance of a layout of the ships afloat. */
  weightOf(layout: readonly number[]): number;
}

/** A habit, worked out for one board and fleet. */
interface Component extends Habit {
  /** By berth. */
  readonly weights: Float64Array;
  /** The habit's share, over the weight of all layouts: a layout's prior is this times its weight. */
  readonly scale: number;
}

const SCALING_BUDGET = 4_000_000;

/**
 * Bayes' rule over a mixture: a habit counts by its share, times the part of its weight that still
 * fits the chart. There is one estimate for each gap, and habits with that gap reweight it.
 */
export function posteriorOf(chart: Chart, position: Position, prior: Prior): Posterior {
  const { index } = position;
  const sunkGap = leastGap(chart.sunk);
  const components = componentsOf(index, prior)
    .map((component) => {
      let { scale } = component;
      for (const ship of chart.sunk) scale *= component.weight?.(chart.rules, ship) ?? 1;
      return { ...component, scale };
    })
    .filter(({ scale, gap }) => scale > 0 && gap <= sunkGap);
  const weightOf = (layout: readonly number[]): number => {
    const gap = leastGap(layout.map((berth) => index.shipAt(berth)));
    let sum = 0;
    for (const habit of components) {
      if (habit.gap <= gap) sum += habit.scale * productOf(habit.weights, layout);
    }
    return sum;
  };

  const uniform = estimate(position);
  if (!uniform || components.length === 0) {
    const chances = uniform?.chances ?? scaledChances(position, SCALING_BUDGET);
    return { chances, explanations: [], layouts: Number.POSITIVE_INFINITY, weightOf };
  }
  const chances = new Float64Array(uniform.chances.length);
  const explanations: Explanation[] = [];
  for (const gap of new Set(components.map((habit) => habit.gap))) {
    const spaced = gap === 0 ? position : positionOf(chart, gap);
    const found = gap === 0 ? uniform : estimate(spaced);
    if (!found) continue;
    reweight(
      spaced,
      found,
      components.filter((habit) => habit.gap === gap),
      chances,
    );
    for (const explanation of found.explanations) explanations.push(explanation);
  }
  const evidence = explanations.reduce((sum, { chance }) => sum + chance, 0);
  for (const explanation of explanations) explanation.chance /= evidence;
  for (let berth = 0; berth < chances.length; berth++)
    chances[berth] = (chances[berth] as number) / evidence;
  return { chances, explanations, layouts: uniform.layouts, weightOf };
}

/**
 * Importance weighting. A ship on a hit counts by its berth's weight, and an untouched one by the
 * mean weight of the berths left to it. Adds to `sums` the prior probability of the layouts with a
 * ship in each berth, and gives each explanation its own in place of its chance.
 */
function reweight(
  position: Position,
  { layouts, chances, explanations }: Estimate,
  habits: readonly Component[],
  sums: Float64Array,
): void {
  const { index, afloat } = position;
  const untouchedSet = untouchedBerths(position);
  const untouched = index.squadrons.map((squadron) => berthsIn(untouchedSet, squadron));
  const hiddenShips = untouched.map((berths) => sumOf(chances, berths));
  const masses = new Float64Array(explanations.length);
  const means = new Float64Array(untouched.length);
  const wounded = new Float64Array(untouched.length);
  for (const { weights, scale } of habits) {
    let allHidden = scale * layouts;
    for (const [rank, berths] of untouched.entries()) {
      let sum = 0;
      for (const berth of berths) sum += (chances[berth] as number) * (weights[berth] as number);
      means[rank] = sum / (hiddenShips[rank] as number) || LEAST_MEAN;
      for (let ship = 0; ship < (afloat[rank] as number); ship++)
        allHidden *= means[rank] as number;
    }
    let total = 0;
    wounded.fill(0);
    for (let at = 0; at < explanations.length; at++) {
      const { berths, chance } = explanations[at] as Explanation;
      let mass = allHidden * chance;
      for (let i = 0; i < berths.length && mass > 0; i++) {
        const berth = berths[i] as number;
        mass *= (weights[berth] as number) / (means[index.squadronAt(berth).rank] as number);
      }
      if (mass === 0) continue;
      for (const berth of berths) add(wounded, index.squadronAt(berth).rank, mass);
      add(masses, at, mass);
      total += mass;
    }
    for (const [rank, berths] of untouched.entries()) {
      const hidden = Math.max(0, total * (afloat[rank] as number) - (wounded[rank] as number));
      const factor = hidden / ((means[rank] as number) * (hiddenShips[rank] || 1));
      for (const berth of berths)
        add(sums, berth, factor * (chances[berth] as number) * (weights[berth] as number));
    }
  }
  for (const [at, explanation] of explanations.entries()) {
    explanation.chance = masses[at] as number;
    addToEach(sums, explanation.berths, explanation.chance);
  }
}

const LEAST_MEAN = 1e-12;

const known = new WeakMap<BerthIndex, Map<Prior, Component[]>>();

function componentsOf(index: BerthIndex, prior: Prior): Component[] {
  const ofIndex = known.get(index) ?? new Map<Prior, Component[]>();
  const components = ofIndex.get(prior) ?? prior.map((habit) => componentOf(index, habit));
  known.set(index, ofIndex.set(prior, components));
  return components;
}

function componentOf(index: BerthIndex, habit: Habit): Component {
  const { rules } = index;
  const weights = new Float64Array(32 * index.words);
  for (const berth of berthsIn(index.all))
    weights[berth] = habit.weight?.(rules, index.shipAt(berth)) ?? 1;
  const marks = new Array<Mark>(rules.rows * rules.columns).fill('unknown');
  const opening = positionOf({ rules, marks, sunk: [], afloat: rules.fleet, shots: [] }, habit.gap);
  const found = estimate(opening);
  if (found) reweight(opening, found, [{ ...habit, weights, scale: 1 }], weights.slice());
  const total = found?.explanations[0]?.chance ?? 0;
  return { ...habit, weights, scale: total > 0 ? habit.share / total : 0 };
}

function leastGap(ships: readonly Ship[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (let one = 1; one < ships.length; one++) {
    for (let other = 0; other < one; other++) {
      least = Math.min(least, gapBetween(ships[one] as Ship, ships[other] as Ship));
    }
  }
  return least;
}

function productOf(values: Float64Array, indices: readonly number[]): number {
  let product = 1;
  for (const index of indices) product *= values[index] as number;
  return product;
}

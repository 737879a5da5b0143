import type { Mark, Ship } from '@battleship/engine';
import type { BerthIndex } from '../inference/berth-index.ts';
import { berthsIn } from '../inference/bits.ts';
import { positionOf } from '../inference/position.ts';
import { productOf } from '../inference/vectors.ts';
import { estimate } from './estimate.ts';
import type { Habit, Prior } from './habits.ts';
import { Reweighting } from './reweighting.ts';

/** A habit, worked out for one board and fleet. */
export interface Component {
  readonly habit: Habit;
  /** By berth. */
  readonly weights: Float64Array;
  /** A layout's prior probability is this, times the weights of its ships that are afloat. */
  readonly scale: number;
}

const known = new WeakMap<BerthIndex, Map<Prior, Component[]>>();

/** The habits that the sunk ships leave possible. */
export function mixtureOf(index: BerthIndex, prior: Prior, sunk: readonly Ship[]): Component[] {
  const ofIndex = known.get(index) ?? new Map<Prior, Component[]>();
  const components = ofIndex.get(prior) ?? componentsOf(index, prior);
  known.set(index, ofIndex.set(prior, components));
  const gap = leastGap(sunk);
  return components
    .map(({ habit, weights, scale }) => ({
      habit,
      weights,
      scale: sunk.reduce((all, ship) => all * (habit.weight?.(index.rules, ship) ?? 1), scale),
    }))
    .filter(({ habit, scale }) => scale > 0 && habit.gap <= gap);
}

/** The prior probability of the layout that has the ships afloat in these berths. */
export function layoutPrior(
  index: BerthIndex,
  mixture: readonly Component[],
  layout: readonly number[],
  sunk: readonly Ship[],
): number {
  const gap = leastGap([...sunk, ...layout.map((berth) => index.shipAt(berth))]);
  let sum = 0;
  for (const { habit, weights, scale } of mixture) {
    if (habit.gap <= gap) sum += scale * productOf(weights, layout);
  }
  return sum;
}

/** Divides each habit's share by the weight of all layouts. One that has no room on the board gets 0. */
function componentsOf(index: BerthIndex, prior: Prior): Component[] {
  const { rules } = index;
  const marks = new Array<Mark>(rules.rows * rules.columns).fill('unknown');
  const untouched = { rules, marks, sunk: [], afloat: rules.fleet, shots: [] };
  const openings = new Map<number, Reweighting>();
  for (const gap of new Set(prior.map((habit) => habit.gap))) {
    const position = positionOf(untouched, gap);
    const found = estimate(position);
    if (found) openings.set(gap, new Reweighting(position, found));
  }
  const berths = berthsIn(index.all);
  return prior.map((habit) => {
    const weights = new Float64Array(32 * index.words);
    for (const berth of berths) {
      weights[berth] = habit.weight?.(rules, index.shipAt(berth)) ?? 1;
    }
    const scale = habit.share / (openings.get(habit.gap)?.massOf(weights, 1) ?? 0);
    return { habit, weights, scale: Number.isFinite(scale) ? scale : 0 };
  });
}

/** The fewest lines of water between any two ships, along the axis that has more. 0 if they touch. */
function leastGap(ships: readonly Ship[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (let one = 1; one < ships.length; one++) {
    for (let other = 0; other < one; other++) {
      const [a, b] = [ships[one] as Ship, ships[other] as Ship];
      const rows = Math.max(a.row - b.row - b.rows, b.row - a.row - a.rows);
      const columns = Math.max(a.column - b.column - b.columns, b.column - a.column - a.columns);
      least = Math.min(least, Math.max(rows, columns));
    }
  }
  return least;
}

import type { Mark, Ship } from '@battleship/engine';
import type { BerthIndex } from '../inference/berth-index.ts';
import { positionOf } from '../inference/position.ts';
import { productOf } from '../inference/vectors.ts';
import { approximate } from './approximation.ts';
import type { Prior } from './habits.ts';
import { Reweighting } from './reweighting.ts';

/** A habit, worked out for one board and fleet. */
export interface Component {
  readonly share: number;
  readonly gap: number;
  /** By berth. */
  readonly weights: Float64Array;
  /** Under this habit, a layout's probability is this times the weights of its ships. */
  readonly scale: number;
}

/** The first component must allow every layout. */
export type Mixture = readonly Component[];

/** What is worked out once for each board and fleet. */
interface Known {
  readonly mixtures: Map<Prior, Mixture>;
  /** By gap: the board before the first shot, unless it has no room for that gap. */
  readonly openings: Map<number, Reweighting | undefined>;
}

const known = new WeakMap<BerthIndex, Known>();

function knownOf(index: BerthIndex): Known {
  if (!known.has(index)) known.set(index, { mixtures: new Map(), openings: new Map() });
  return known.get(index) as Known;
}

export function mixtureOf(index: BerthIndex, prior: Prior): Mixture {
  const { mixtures } = knownOf(index);
  const mixture =
    mixtures.get(prior) ??
    prior.map(({ share, gap, weight }) => {
      const weights = index.byBerth((berth) => weight?.(index.rules, index.shipAt(berth)) ?? 1);
      return componentOf(index, share, gap, weights);
    });
  mixtures.set(prior, mixture);
  return mixture;
}

/** Divides by the weight of all layouts. A habit that has no room on the board gets a scale of 0. */
export function componentOf(
  index: BerthIndex,
  share: number,
  gap: number,
  weights: Float64Array,
): Component {
  const { openings } = knownOf(index);
  if (!openings.has(gap)) openings.set(gap, openingOf(index, gap));
  const scale = 1 / (openings.get(gap)?.massOf(weights, 1) ?? 0);
  return { share, gap, weights, scale: Number.isFinite(scale) ? scale : 0 };
}

/** For each component, its share of the prior probability that ships lie in these places. */
export function factorsOf(index: BerthIndex, mixture: Mixture, ships: readonly Ship[]): number[] {
  const berths = ships.map((ship) => index.berthOf(ship));
  const least = leastGap(ships);
  return mixture.map(({ share, gap, weights, scale }) =>
    gap <= least ? share * scale * productOf(weights, berths) : 0,
  );
}

function openingOf({ rules }: BerthIndex, gap: number): Reweighting | undefined {
  const marks = new Array<Mark>(rules.rows * rules.columns).fill('unknown');
  const position = positionOf({ rules, marks, sunk: [], afloat: rules.fleet, shots: [] }, gap);
  const found = approximate(position);
  return found && new Reweighting(position, found);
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

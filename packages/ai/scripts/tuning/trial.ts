import { type Chart, coordinateOf, type Rules, type Ship, Target } from '@battleship/engine';
import type { Explanation } from '../../src/expert/approximation.ts';
import { type Belief, beliefOf } from '../../src/expert/belief.ts';
import { PRIORS } from '../../src/expert/habits.ts';
import { mixtureOf } from '../../src/expert/mixture.ts';
import { posteriorOf } from '../../src/expert/posterior.ts';
import { rateShot } from '../../src/expert/rate.ts';
import type { Weights } from '../../src/expert/weights.ts';
import { positionOf } from '../../src/inference/position.ts';
import { bestRated, candidateCells } from '../../src/pick.ts';
import { meanOf } from '../statistics.ts';
import { addLuck } from './luck.ts';

export interface Trial {
  readonly shots: number;
  readonly luck: readonly number[];
}

/** Picks a cell. The belief and the explanations take all layouts for equally likely. */
export type Aim = (chart: Chart, belief: Belief, explanations: readonly Explanation[]) => number;

/** The expert's policy alone, without habits. */
export function aimBy(weights: Weights): Aim {
  return (_, belief, explanations) =>
    bestRated(belief.cells, rateShot(belief, explanations, weights));
}

/** Plays a fleet, which must be drawn uniformly for its luck to be 0 on average. */
export function playTrial(rules: Rules, ships: readonly Ship[], seed: number, aim: Aim): Trial {
  const target = new Target(rules, { ...rules, ships });
  const luck: number[] = [];
  let last: { belief: Belief; shot: number } | undefined;
  for (;;) {
    const { chart } = target;
    const position = positionOf(chart);
    const { chances, explanations } = posteriorOf(
      chart,
      position,
      mixtureOf(position.index, PRIORS.uniform),
    );
    const sunk = chart.sunk.map((ship) => position.index.berthOf(ship));
    if (last)
      addLuck(luck, last.belief, last.shot, (berth) =>
        sunk.includes(berth) ? 1 : (chances[berth] as number),
      );
    if (target.isDefeated) return { shots: chart.shots.length, luck };

    const belief = beliefOf(position, chances, candidateCells(chart, seed));
    const shot = aim(chart, belief, explanations);
    target.fire(coordinateOf(rules, shot));
    last = { belief, shot };
  }
}

/** Each game's length, less what a least-squares fit puts down to luck. */
export function withoutLuck(trials: readonly Trial[]): number[] {
  const rest = trials.map(({ shots }) => shots);
  const done: number[][] = [];
  for (const term of (trials[0] as Trial).luck.keys()) {
    const column = trials.map(({ luck }) => luck[term] as number);
    for (const earlier of done) removeShare(column, earlier);
    if (covariance(column, column) < 1e-9) continue;
    removeShare(rest, column);
    done.push(column);
  }
  return rest;
}

function covariance(a: readonly number[], b: readonly number[]): number {
  return meanOf(a.map((value, index) => value * (b[index] as number))) - meanOf(a) * meanOf(b);
}

/** One step of Gram–Schmidt. */
function removeShare(values: number[], along: readonly number[]): void {
  const share = covariance(values, along) / covariance(along, along);
  for (const [index, value] of along.entries())
    values[index] = (values[index] as number) - share * value;
}

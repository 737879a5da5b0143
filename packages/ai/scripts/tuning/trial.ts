import {
  type Chart,
  type Coordinate,
  coordinateOf,
  indexOf,
  Random,
  type Rules,
  type Ship,
  Target,
} from '@battleship/engine';
import { UNIFORM } from '../../src/expert/habit.ts';
import { outlookOf } from '../../src/expert/outlook.ts';
import { bestRated, rateCells } from '../../src/expert/rate.ts';
import type { Style } from '../../src/expert/style.ts';
import { type Survey, surveyOf } from '../../src/expert/survey.ts';
import { positionOf } from '../../src/inference/position.ts';
import { addLuck } from './luck.ts';

export interface Trial {
  readonly shots: number;
  readonly luck: readonly number[];
}

/** Plays a uniformly drawn fleet, by a style alone or with a whole shooter. */
export function playTrial(
  rules: Rules,
  ships: readonly Ship[],
  seed: number,
  player: Style | ((chart: Chart, seed: number) => Coordinate),
): Trial {
  const target = new Target(rules, { ...rules, ships });
  const random = new Random(seed, 'trial');
  const luck: number[] = [];
  let last: { survey: Survey; shot: number } | undefined;
  for (;;) {
    const { chart } = target;
    const position = positionOf(chart);
    const { chances, explanations } = outlookOf(position, chart.sunk, [
      { habit: UNIFORM, odds: 1 },
    ]);
    const chanceAfter = (berth: number): number =>
      chart.sunk.some((wreck) => isSameShip(wreck, position.atlas.shipAt(berth)))
        ? 1
        : (chances[berth] as number);
    if (last) addLuck(luck, last.survey, last.shot, chanceAfter);
    if (target.isDefeated) return { shots: chart.shots.length, luck };

    const survey = surveyOf(position, chances, random);
    const shot =
      typeof player === 'function'
        ? indexOf(rules, player(chart, seed))
        : bestRated(survey.cells, rateCells(survey, explanations, player).ratings);
    target.fire(coordinateOf(rules, shot));
    last = { survey, shot };
  }
}

function isSameShip(a: Ship, b: Ship): boolean {
  return a.row === b.row && a.column === b.column && a.rows === b.rows && a.columns === b.columns;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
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

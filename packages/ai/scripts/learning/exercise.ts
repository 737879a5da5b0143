import { coordinateOf, type Random, type Rules, Target, unwrap } from '@battleship/engine';
import { UNIFORM } from '../../src/expert/habit.ts';
import {
  type Lesson,
  type Shortlist,
  savingsOf,
  shortlistOf,
} from '../../src/expert/lesson/lesson.ts';
import { sceneOf } from '../../src/expert/lesson/scene.ts';
import { sinkingChanceOf } from '../../src/expert/lesson/traits.ts';
import { outlookOf } from '../../src/expert/outlook.ts';
import { bestRated, rateCells, type Task } from '../../src/expert/rate.ts';
import { styleFor } from '../../src/expert/style.ts';
import { surveyOf } from '../../src/expert/survey.ts';
import { hideUniformly } from '../../src/hide.ts';
import { positionOf } from '../../src/inference/position.ts';
import { addScaled, power } from '../../src/inference/sums.ts';
import { prospectOf } from './prospect.ts';

/** A shot that was chosen from a shortlist, and what came of it. */
export interface Decision {
  readonly shortlist: Shortlist;
  readonly prospect: readonly number[];
  readonly traits: Float64Array;
  /** Those traits, less their mean over what might have been chosen. */
  readonly contrast: Float64Array;
  /** Whether the shot hit, and whether it sank a ship, each less its chance. */
  readonly surprises: readonly [number, number];
  /** Up to the next decision. */
  misses: number;
}

/** How many shots worse a cell may look and still be tried fairly often. */
export type Daring = Readonly<Record<Task, number>>;

/** Plays a uniformly drawn fleet by a lesson, but tries its second thoughts too. */
export function playExercise(
  rules: Rules,
  lesson: Lesson,
  daring: Daring,
  random: Random,
): Decision[] {
  const target = new Target(rules, { ...rules, ships: unwrap(hideUniformly(rules, random)) });
  const decisions: Decision[] = [];
  while (!target.isDefeated) {
    const { chart } = target;
    const position = positionOf(chart);
    const { chances, explanations, layouts } = outlookOf(position, chart.sunk, [
      { habit: UNIFORM, odds: 1 },
    ]);
    const survey = surveyOf(position, chances, random);
    const { ratings, grounds } = rateCells(survey, explanations, styleFor(rules));
    const fire = (cell: number): number => {
      target.fire(coordinateOf(rules, cell));
      return Number(target.chart.marks[cell] !== 'miss');
    };
    if (!grounds || layouts === undefined) {
      const hit = fire(bestRated(survey.cells, ratings));
      const last = decisions.at(-1);
      if (last) last.misses += 1 - hit;
      continue;
    }

    const scene = sceneOf(survey, ratings, grounds);
    const shortlist = shortlistOf(scene);
    const odds = oddsOf(savingsOf(shortlist, lesson), daring[grounds.task]);
    const rank = draw(odds, random);
    const cell = shortlist.cells[rank] as number;
    const traits = shortlist.traits[rank] as Float64Array;
    const contrast = traits.slice();
    for (const [other, chance] of odds.entries()) {
      addScaled(contrast, shortlist.traits[other] as Float64Array, -chance);
    }
    const hit = fire(cell);
    const sunk = target.chart.sunk.length - chart.sunk.length;
    const chance = (scene.density[cell] as number) + (survey.wounded[cell] as number);
    const surprises = [hit - chance, sunk - sinkingChanceOf(scene, cell)] as const;
    const prospect = prospectOf(scene, layouts);
    decisions.push({ shortlist, prospect, traits, contrast, surprises, misses: 1 - hit });
  }
  return decisions;
}

/** The odds fall off slowly, so that a shot which looks poor is still tried now and then. */
function oddsOf(savings: readonly number[], daring: number): number[] {
  const best = Math.max(...savings);
  const weights = savings.map((saving) => power(1 / (1 + (best - saving) / (4 * daring)), 4));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function draw(odds: readonly number[], random: Random): number {
  let rest = random.fraction();
  for (const [rank, chance] of odds.entries()) {
    rest -= chance;
    if (rest < 0) return rank;
  }
  return 0;
}

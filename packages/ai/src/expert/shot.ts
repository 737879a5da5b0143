import { type Chart, type Coordinate, coordinateOf } from '@battleship/engine';
import { randomForShot } from '../aim.ts';
import { listLayouts } from '../inference/list.ts';
import { type Position, positionOf } from '../inference/position.ts';
import { BORDER, UNIFORM } from './habit.ts';
import { lessonFor, rateAgain } from './lesson/lesson.ts';
import { sceneOf } from './lesson/scene.ts';
import { outlookOf, type Suspicion } from './outlook.ts';
import { bestRated, rateCells } from './rate.ts';
import { search } from './search.ts';
import { styleFor } from './style.ts';
import { surveyOf } from './survey.ts';

/** Most fleets lie anywhere, but people like the border. The first habit must allow every layout. */
export const SUSPICIONS: readonly Suspicion[] = [
  { habit: UNIFORM, odds: 1 },
  { habit: BORDER, odds: 0.003 },
];

const LISTING_BUDGET = 30_000;

/** The strongest shot that we know. It depends on the chart and the seed alone. */
export function expertShot(chart: Chart, seed: number, suspicions = SUSPICIONS): Coordinate {
  const position = positionOf(chart);
  const { chances, explanations, habit, layouts } = outlookOf(position, chart.sunk, suspicions);
  const survey = surveyOf(position, chances, randomForShot(chart, seed));
  const style = styleFor(chart.rules);
  const { ratings: first, grounds } = rateCells(survey, explanations, style);
  const lesson = layouts === undefined ? undefined : lessonFor(chart.rules);
  const ratings = grounds && lesson ? rateAgain(sceneOf(survey, first, grounds), lesson) : first;
  const favourite = bestPossible(position, survey.cells, ratings);
  // The search takes all layouts for equally likely.
  const isEven = habit === UNIFORM && layouts !== undefined;
  const cell = isEven ? search({ survey, style, ratings, favourite }, layouts) : favourite;
  return coordinateOf(chart.rules, cell);
}

/** The chances are estimates, so a cell must also have a ship in some whole layout. */
function bestPossible(position: Position, cells: readonly number[], ratings: Float64Array): number {
  if (cells.length === 0) throw new RangeError('No ship is left to fire at');
  const best = bestRated(cells, ratings);
  const ifHit = { ...position, hits: [best, ...position.hits] };
  if (listLayouts(ifHit, 1, LISTING_BUDGET)?.length !== 0) return best;
  return bestPossible(
    position,
    cells.filter((cell) => cell !== best),
    ratings,
  );
}

import { type Chart, type Coordinate, coordinateOf } from '@battleship/engine';
import { randomForShot } from './aim.ts';
import { cellsMarked } from './prospects.ts';

/** Any cell that has not been fired at. */
export function easyShot(chart: Chart, seed: number): Coordinate {
  return coordinateOf(chart.rules, randomForShot(chart, seed).pick(cellsMarked(chart, 'unknown')));
}

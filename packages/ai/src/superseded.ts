import {
  type Chart,
  type Coordinate,
  cellsCalled,
  type Level,
  type Move,
  type View,
} from '@battleship/engine';
import { computerMoves, computerShots } from './computer.ts';

const strategyOf = (level: Level) => ({
  shoot: (chart: Chart, seed: number) => computerShots(chart, level, seed)[0] as Coordinate,
});

/** @deprecated Use `computerShots`. */
export const STRATEGIES = {
  easy: strategyOf('easy'),
  medium: strategyOf('medium'),
  hard: strategyOf('hard'),
  expert: strategyOf('expert'),
};

/** @deprecated Use `computerMoves`. */
export function computerShot(level: Level, view: View, seed: number): Coordinate {
  return cellsCalled(computerMoves(view, level, seed)[0] as Move)[0] as Coordinate;
}

import { workerData } from 'node:worker_threads';
import { computerMoves } from '@battleship/ai';
import { hintOf, type Progress, type Review, review } from '@battleship/coach';
import {
  type Chart,
  type Game,
  momentsOf,
  opponentOf,
  parseSave,
  publicChart,
  shotsOf,
  unwrap,
} from '@battleship/engine';
import { expose } from 'comlink';

export interface ChartedReview extends Review {
  /** For each shot, the board as its shooter knew it. */
  readonly charts: readonly Chart[];
}

function reviewOf(save: string, onProgress: (progress: Progress) => void): ChartedReview {
  const game = unwrap(parseSave(save));
  const moments = momentsOf(game);
  const charts = shotsOf(game).map(({ player }, index) => {
    const before = moments.findLast((moment) => shotsOf(moment).length <= index) as Game;
    return publicChart(before, opponentOf(player));
  });
  return { ...review(game, onProgress), charts };
}

const tasks = { computerMoves, hintOf, reviewOf };
export type Tasks = typeof tasks;

expose(tasks, workerData);

import { type Chart, type Coordinate, coordinateOf, Random } from '@battleship/engine';
import { cellsMarked, type Prospect } from './prospects.ts';
import { witnessFor } from './witness.ts';

/** Each shot draws from a stream of its own, so a loaded game goes on as it would have. */
export function randomForShot(chart: Chart, seed: number): Random {
  return new Random(seed, 'shot', chart.shots.length);
}

/** The best-scoring cell where a ship can be. Ties fall at random, so nothing sweeps the board. */
export function aim(
  chart: Chart,
  prospects: readonly Prospect[],
  scores: Float64Array,
  seed: number,
): Coordinate {
  const ranked = randomForShot(chart, seed)
    .shuffled(cellsMarked(chart, 'unknown'))
    .sort((a, b) => (scores[b] as number) - (scores[a] as number));
  const cell = ranked.find(witnessFor(chart, prospects));
  if (cell === undefined) throw new RangeError('No ship is left to fire at');
  return coordinateOf(chart.rules, cell);
}

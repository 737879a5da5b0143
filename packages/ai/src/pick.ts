import { type Chart, Random } from '@battleship/engine';
import { isSurelySea } from './inference/list.ts';
import type { Position } from './inference/position.ts';

/** The work for proving one cell empty. Only crowded boards use it up. */
const PROOF_BUDGET = 50_000;

/**
 * The cells not yet fired at, shuffled so that ties fall at random and nothing sweeps the board.
 * Each turn draws from a stream of its own, so a loaded game goes on as it would have.
 */
export function candidateCells({ marks, shots }: Chart, seed: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === 'unknown') cells.push(cell);
  return new Random(seed, 'shot', shots.length).shuffled(cells);
}

/**
 * Picks `count` cells greedily: each is the best-rated, given those picked before it. Ratings are
 * estimates, so a cell where no whole layout has a ship is taken only to fill up a salvo.
 */
export function pickCells(
  position: Position,
  cells: readonly number[],
  count: number,
  rate: (picked: readonly number[]) => Float64Array,
): number[] {
  const picked: number[] = [];
  const empty: number[] = [];
  let ratings = rate(picked);
  for (let left = cells; left.length > 0; ) {
    const best = bestRated(left, ratings);
    left = left.filter((cell) => cell !== best);
    if (isSurelySea(position, best, PROOF_BUDGET)) empty.push(best);
    else if (picked.push(best) < count) ratings = rate(picked);
    else break;
  }
  return [...picked, ...empty].slice(0, count);
}

/** The first of the best-rated `cells`. */
export function bestRated(cells: readonly number[], ratings: Float64Array): number {
  return cells.reduce((best, cell) =>
    (ratings[cell] as number) > (ratings[best] as number) ? cell : best,
  );
}

import { woundedBerths } from '../inference/position.ts';
import { addToEach, sumOf } from '../inference/vectors.ts';
import { type Belief, beliefOf } from './belief.ts';
import { rateHunt } from './hunt.ts';
import type { Weights } from './weights.ts';

/** What a wounded ship is worth to a shot, where the hunt's best cell is worth about 1. */
const WORTH = {
  /** Hitting it, where no other shot of the salvo does, and where one does. */
  first: 5,
  further: 2,
  /** More for the shot that sinks it, which also takes a shot from the enemy. */
  sinking: 2,
};

/**
 * Rates each cell by what it adds to a salvo that has the cells `picked` already. The likeliest
 * cells overlap in what they find, so the hunt goes on as if the picked ones had missed.
 */
export function rateSalvoShot(
  belief: Belief,
  picked: readonly number[],
  weights: Weights,
): Float64Array {
  const { index, marks } = belief.position;
  const ratings = rateHuntAfter(belief, picked, weights);
  for (const berth of woundedBerths(belief.position)) {
    const unhit = index.cellsAt(berth).filter((cell) => marks[cell] === 'unknown');
    const left = unhit.filter((cell) => !picked.includes(cell));
    const hit = left.length < unhit.length ? WORTH.further : WORTH.first;
    const worth = hit + (left.length === 1 ? WORTH.sinking : 0);
    addToEach(ratings, left, worth * (belief.chances[berth] as number));
  }
  return ratings;
}

function rateHuntAfter(belief: Belief, misses: readonly number[], weights: Weights): Float64Array {
  const chances = belief.chances.slice();
  for (const { squadron, berths, ships } of belief.untouched) {
    for (const cell of misses)
      for (const berth of squadron.berthsOn[cell] as number[]) chances[berth] = 0;
    const kept = sumOf(chances, berths) / ships || 1;
    for (const berth of berths) chances[berth] = (chances[berth] as number) / kept;
  }
  const after = beliefOf(belief.position, chances, belief.cells);
  return rateHunt(after, weights).map((rating) => rating * Math.min(1, after.untouchedShips));
}

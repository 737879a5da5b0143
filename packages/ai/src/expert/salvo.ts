import { woundedBerths } from '../inference/position.ts';
import { add, addToEach, sumOf } from '../inference/vectors.ts';
import { type Belief, beliefOf } from './belief.ts';
import { rateHunt } from './hunt.ts';
import type { Weights } from './weights.ts';

/** What a ship is worth to a shot, where the hunt's best cell is worth about 1. */
const WORTH = {
  /** Finding an untouched one. */
  find: 4,
  /** Hitting a wounded one, where no other shot of the salvo does, and where one does. */
  first: 5,
  further: 3,
  /** More for the shot that sinks it, which also takes a shot from the enemy. */
  sinking: 2,
};

/** An untouched ship that is likelier than this to lie in one berth is fired at like a wounded one. */
const LOCATED = 0.5;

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
  const located = belief.untouched.flatMap(({ berths }) =>
    berths.filter((berth) => (belief.chances[berth] as number) > LOCATED),
  );
  const ratings = rateFind(leftToFind(belief, located, picked), weights);
  for (const berth of [...woundedBerths(belief.position), ...located]) {
    const unhit = index.cellsAt(berth).filter((cell) => marks[cell] === 'unknown');
    const left = unhit.filter((cell) => !picked.includes(cell));
    const hit = left.length < unhit.length ? WORTH.further : WORTH.first;
    const worth = hit + (left.length === 1 ? WORTH.sinking : 0);
    addToEach(ratings, left, worth * (belief.chances[berth] as number));
  }
  return ratings;
}

/**
 * The hunt plans for the last ship, but each early sinking takes a shot from the enemy. So the
 * plain chance of a find leads, and the plan counts for more as fewer ships are left to find.
 */
function rateFind(belief: Belief, weights: Weights): Float64Array {
  const ships = belief.untouchedShips;
  const planShare = Math.min(ships, 1 / ships);
  const ratings = rateHunt(belief, weights).map((rating) => rating * planShare);
  for (const { density } of belief.untouched)
    for (const cell of belief.cells) add(ratings, cell, WORTH.find * (density[cell] as number));
  return ratings;
}

/** The belief without the `located` berths, and after these misses. */
function leftToFind(belief: Belief, located: readonly number[], misses: readonly number[]): Belief {
  const chances = belief.chances.slice();
  for (const berth of located) chances[berth] = 0;
  for (const { squadron, berths } of belief.untouched) {
    const ships = sumOf(chances, berths);
    for (const cell of misses)
      for (const berth of squadron.berthsOn[cell] as number[]) chances[berth] = 0;
    const kept = sumOf(chances, berths) / ships || 1;
    for (const berth of berths) chances[berth] = (chances[berth] as number) / kept;
  }
  return beliefOf(belief.position, chances, belief.cells);
}

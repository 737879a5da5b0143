import { computerShots, type Inference, infer } from '@battleship/ai';
import {
  accept,
  type Chart,
  type Coordinate,
  coordinateOf,
  indexOf,
  type Player,
  type Result,
  refuse,
  type View,
} from '@battleship/engine';

/** Advice that takes every layout for equally likely, so it assumes no habit of the enemy's. */
export interface Hint extends Inference {
  readonly player: Player;
  /** A cell for each shot that is due: the likeliest cell, or `expert`'s salvo, likeliest first. */
  readonly advised: readonly Coordinate[];
  /** The first of those. */
  readonly best: Coordinate;
  /** Where `expert` would fire. It may pass over the likeliest cell for the sake of later shots. */
  readonly expert: Coordinate;
}

/** Sums of one set of chances in different orders differ by less than this. */
export const ROUNDING = 1e-9;

/** Advice for the player whose view this is. It is refused unless that player is to fire. */
export function hintOf(view: View, seed = 0): Result<Hint> {
  const { player, phase, turn, enemy, shotsDue } = view;
  if (phase !== 'play') return refuse({ code: phase === 'won' ? 'game-over' : 'wrong-phase' });
  if (turn !== player) return refuse({ code: 'not-your-turn' });

  const inference = infer(enemy, { seed });
  const { probabilities } = inference;
  const experts = likeliestFirst(
    enemy,
    probabilities,
    computerShots(enemy, 'expert', seed, shotsDue, 'uniform'),
  );
  const expert = experts[0] as Coordinate;
  // The likeliest cells overlap in what they find, so they make a poor salvo.
  const advised = shotsDue > 1 ? experts : [likeliestCell(enemy, probabilities, expert)];
  return accept({
    player,
    ...inference,
    advised,
    best: advised[0] as Coordinate,
    expert,
  });
}

export function likeliestFirst(
  { rules }: Chart,
  probabilities: Float64Array,
  cells: readonly Coordinate[],
): Coordinate[] {
  const chanceAt = (at: Coordinate): number => probabilities[indexOf(rules, at)] as number;
  return cells.toSorted((a, b) => chanceAt(b) - chanceAt(a));
}

/** The likeliest cell that is neither fired at nor `taken`. Of equals, `preferred` or else the first. */
export function likeliestCell(
  { rules, marks }: Chart,
  probabilities: Float64Array,
  preferred: Coordinate,
  taken: readonly Coordinate[] = [],
): Coordinate {
  const skipped = new Set(taken.map((at) => indexOf(rules, at)));
  let best = indexOf(rules, preferred);
  for (const [cell, chance] of probabilities.entries()) {
    const isLikelier = chance > (probabilities[best] as number) + ROUNDING;
    if (isLikelier && marks[cell] === 'unknown' && !skipped.has(cell)) best = cell;
  }
  return coordinateOf(rules, best);
}

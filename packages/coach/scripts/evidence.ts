import { type Estimate, estimateOf } from '@battleship/arena';
import type { Game } from '@battleship/engine';
import { type ReviewedShot, review } from '../src/index.ts';

export interface Evidence {
  readonly accuracy: Estimate;
  readonly luck: Estimate;
  readonly shots: readonly ReviewedShot[];
}

/** The shots whose chances lay in one tenth of the range, and how often they hit. */
export interface Band {
  readonly shots: number;
  readonly expected: number;
  readonly hit: number;
  /** The standard error of `hit`, if the chances are right. */
  readonly error: number;
}

export function gatherEvidence(games: readonly Game[]): Evidence {
  const reviews = games.map((game) => review(game));
  const players = reviews.flatMap((reviewed) => reviewed.players).filter(({ shots }) => shots > 0);
  return {
    accuracy: estimateOf(players.map(({ accuracy }) => accuracy ?? 0)),
    luck: estimateOf(players.map(({ luck }) => luck)),
    shots: reviews.flatMap(({ shots }) => shots),
  };
}

export function calibrationOf(allShots: readonly ReviewedShot[]): Band[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const shots = allShots.filter(
      ({ probability }) => Math.min(9, Math.floor(10 * probability)) === tenth,
    );
    const mean = (of: (shot: ReviewedShot) => number): number => estimateOf(shots.map(of)).mean;
    return {
      shots: shots.length,
      expected: mean(({ probability }) => probability),
      hit: mean(({ result }) => (result === 'miss' ? 0 : 1)),
      error: Math.sqrt(mean(({ probability }) => probability * (1 - probability)) / shots.length),
    };
  }).filter(({ shots }) => shots > 0);
}

import { STRATEGIES } from '@battleship/ai';
import {
  type Game,
  momentsOf,
  opponentOf,
  PLAYERS,
  type Player,
  phaseOf,
  setupOf,
  shotsOf,
  Target,
  viewOf,
  winnerOf,
} from '@battleship/engine';
import { judgeShot } from './judgement.ts';
import { type ReviewedShot, type Summary, summarise } from './summary.ts';

/** Plain data, so it can cross from a worker. */
export interface Review {
  readonly winner: Player | null;
  /** Both players' shots, in playing order. */
  readonly shots: readonly ReviewedShot[];
  /** Player One, then Player Two. */
  readonly players: readonly Summary[];
}

/** In shots judged. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** A review that pauses after each shot's work. To cancel it, stop asking for more. */
export function* reviewInSteps(game: Game): Generator<Progress, Review> {
  const played = shotsOf(game);
  const moments = phaseOf(game) === 'placement' ? [] : momentsOf(game);
  const shots: ReviewedShot[] = [];
  for (const [index, shot] of played.entries()) {
    const { enemy } = viewOf(moments[index] as Game, shot.player);
    shots.push({ number: index + 1, ...shot, ...judgeShot(enemy, shot.at, setupOf(game).seed) });
    yield { done: index + 1, total: played.length };
  }

  const winner = winnerOf(game) ?? null;
  const players: Summary[] = [];
  for (const player of PLAYERS) {
    const expertShots = winner ? yield* expertInPlaceOf(game, player) : null;
    players.push(summarise(player, shots, expertShots));
  }
  return { winner, shots, players };
}

export function review(game: Game, onProgress?: (progress: Progress) => void): Review {
  const steps = reviewInSteps(game);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** The shots that `expert` needs against the fleet that this player fired at. */
function* expertInPlaceOf(game: Game, player: Player): Generator<Progress, number> {
  const { rules, seed } = setupOf(game);
  const target = new Target(rules, game.context.sides[opponentOf(player)].board);
  const total = shotsOf(game).length;
  while (!target.isDefeated) {
    target.fire(STRATEGIES.expert.shoot(target.chart, seed));
    yield { done: total, total };
  }
  return target.chart.shots.length;
}

import { computerFleet, computerShots } from '@battleship/ai';
import {
  type Game,
  type Level,
  newGame,
  PLAYERS,
  play,
  type Rules,
  shotMove,
  turnOf,
  unwrap,
  viewOf,
} from '@battleship/engine';

export interface GameOptions {
  /** Stops the game after so many shots or salvos. */
  readonly moves?: number;
  /** By default the game's own, which the computer plays by. */
  readonly shooterSeed?: number;
}

/** A game between two shooters of one level, on uniform fleets. */
export function playGame(
  rules: Rules,
  level: Level,
  seed: number,
  { moves = Infinity, shooterSeed = seed }: GameOptions = {},
): Game {
  let game = unwrap(newGame({ rules, dialogue: 'slagskip', seed }));
  for (const player of PLAYERS) {
    const ships = computerFleet('easy', rules, 2 * seed + player);
    game = unwrap(play(game, { type: 'fleet', player, ships }));
  }
  for (let made = 0, player = turnOf(game); player && made < moves; player = turnOf(game), made++) {
    const view = viewOf(game, player);
    const cells = computerShots(view.enemy, level, shooterSeed, view.shotsDue);
    game = unwrap(play(game, shotMove(view, cells)));
  }
  return game;
}

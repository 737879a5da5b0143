import { computerShot } from '@battleship/ai';
import {
  COMPUTER,
  type Game,
  isComputersTurn,
  type PlayedShot,
  play,
  setupOf,
  shotsOf,
  unwrap,
  viewOf,
} from '@battleship/engine';

/** The game after each of the computer's shots, for as long as it has the turn. */
export function computersRun(game: Game): Game[] {
  const { computer, seed } = setupOf(game);
  if (!computer || !isComputersTurn(game)) return [];
  const at = computerShot(computer.level, viewOf(game, COMPUTER), seed);
  const next = unwrap(play(game, { type: 'fire', player: COMPUTER, at }));
  return [next, ...computersRun(next)];
}

/** For a game in which a shot has just been fired. */
export function lastShotOf(game: Game): PlayedShot {
  return shotsOf(game).at(-1) as PlayedShot;
}

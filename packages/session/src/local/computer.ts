import { COMPUTER, type Game, isComputersTurn, setupOf, viewOf } from '@battleship/engine';
import type { Tasks } from '../worker/tasks.ts';

/**
 * What to ask `computerMoves`, if the computer is to move. It follows from the game alone, so the
 * move is the same after a reload, in a second tab and in another front end.
 */
export function computersTurn(game: Game): Parameters<Tasks['computerMoves']> | undefined {
  const { computer, seed } = setupOf(game);
  if (!computer || !isComputersTurn(game)) return undefined;
  return [viewOf(game, COMPUTER), computer.level, seed, computer.memory];
}

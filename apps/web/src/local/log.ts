import { type Game, type Move, type Result, replay, type Setup } from '@battleship/engine';

export function gameAfter(setup: Setup, moves: readonly Move[]): Result<Game> {
  return replay({ setup, moves });
}

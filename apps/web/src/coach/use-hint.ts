import type { Hint } from '@battleship/coach';
import { type Game, makeSave, turnOf, unwrap } from '@battleship/engine';
import { useMemo } from 'preact/hooks';
import { type Task, useTask } from '../ui/use-task.ts';

/** The coach's advice to the player to move, once it is in. Without a game, nothing is asked. */
export function useHint(game: Game | undefined): Hint | undefined {
  return useTask(
    useMemo((): Task<Hint> | undefined => {
      return game && turnOf(game) ? (crew) => crew.hint(unwrap(makeSave(game))) : undefined;
    }, [game]),
  );
}

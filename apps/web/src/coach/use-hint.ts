import type { Hint } from '@battleship/coach';
import type { View } from '@battleship/engine';
import { useMemo } from 'preact/hooks';
import { type Task, useTask } from '../worker/use-task.ts';

/** The coach's advice to the view's player, once it is in. Without a view, nothing is asked. */
export function useHint(view: View | undefined, seed = 0): Hint | undefined {
  return useTask(
    useMemo(
      (): Task<Hint> | undefined => view && ((worker) => worker.hint(view, seed)),
      [view, seed],
    ),
  );
}

import type { Progress, Review } from '@battleship/coach';
import { type Signal, useSignal } from '@preact/signals';
import { proxy } from 'comlink';
import { useMemo, useState } from 'preact/hooks';
import { store, storedGameOf } from '../storage/games.ts';
import { type Task, useTask } from '../worker/client.ts';

export interface Reviewing {
  /** Null for a save that cannot be read. */
  readonly review: Review | null | undefined;
  /** A signal, so that each step redraws the progress bar alone. */
  readonly progress: Signal<Progress | undefined>;
  readonly isCancelled: boolean;
  setCancelled(isCancelled: boolean): void;
}

/** The latest review, so that a look at the game and back does not start it over. */
let latest: { save: string; review: Review | null } | undefined;

/** Reviews a stored game, and notes the player's accuracy in a finished one for the logbook. */
export function useReview(id: string | undefined, save: string | undefined): Reviewing {
  const progress = useSignal<Progress>();
  const [isCancelled, setCancelled] = useState(false);
  const task = useMemo((): Task<Review | null> | undefined => {
    if (id === undefined || save === undefined || isCancelled) return undefined;
    return async (worker) => {
      progress.value = undefined;
      const report = (step: Progress): void => {
        progress.value = step;
      };
      if (latest?.save !== save)
        latest = { save, review: await worker.review(save, proxy(report)) };
      const { review } = latest;
      const stored = storedGameOf(id);
      if (stored?.content === save && stored.winner) {
        store(id, {
          ...stored,
          accuracy: review?.players[(stored.seat ?? 1) - 1]?.accuracy ?? null,
        });
      }
      return review;
    };
  }, [id, save, isCancelled, progress]);
  return { review: useTask(task), progress, isCancelled, setCancelled };
}

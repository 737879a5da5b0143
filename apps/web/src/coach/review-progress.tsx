import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';
import type { Reviewing } from './use-review.ts';

/** How far a review has come, with a button that stops it or starts it again. */
export function ReviewProgress({ label, of }: { label: string; of: Reviewing }): VNode {
  const { review, shell } = words();
  const { progress, isCancelled, setCancelled } = of;
  const { done = 0, total = 1 } = progress.value ?? {};
  return (
    <div class="review-progress">
      {isCancelled ? (
        <p>{review.cancelled}</p>
      ) : (
        <label>
          {label}
          <progress value={done} max={total} />
        </label>
      )}
      <Button onClick={() => setCancelled(!isCancelled)}>
        {isCancelled ? review.start : shell.cancel}
      </Button>
    </div>
  );
}

import { cellName } from '@battleship/session';
import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';
import type { Firing } from './use-firing.ts';

interface SalvoButtonProps {
  firing: Firing;
  shotsDue: number;
  onFire(): void;
}

/** Counts down the cells left to mark, aloud too, and then fires them. */
export function SalvoButton({ firing, shotsDue, onFire }: SalvoButtonProps): VNode {
  const { salvo } = words().screens;
  const { canFire, marked } = firing;
  const left = shotsDue - marked.length;
  const count =
    marked.length > 0 ? salvo.marked(marked.map(cellName).join(', '), left) : salvo.due(left);
  return (
    <div class="salvo" data-counting={canFire && left > 0}>
      <Button look="primary" icon="target" unavailable={!canFire || left > 0} onClick={onFire}>
        {canFire && left > 0 ? salvo.markMore(left) : salvo.fire}
      </Button>
      <p class="unseen" role="status">
        {canFire && count}
      </p>
    </div>
  );
}

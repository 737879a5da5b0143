import type { Rules } from '@battleship/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../words.ts';
import { MemoryDialog } from './memory-dialog.tsx';

interface MemoryNoteProps {
  rules: Rules;
  /** How many games the computer remembered when this one began. */
  games?: number;
}

/** Says that `expert` learns, and leads to what it has learnt. */
export function MemoryNote({ rules, games }: MemoryNoteProps): VNode {
  const { memory } = words().session;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="memory-note">
      {games ? memory.remembers(games) : memory.willLearn}{' '}
      <button type="button" onClick={() => setOpen(true)}>
        {memory.title}
      </button>
      {isOpen && <MemoryDialog rules={rules} onClose={() => setOpen(false)} />}
    </div>
  );
}

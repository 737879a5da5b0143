import type { HeatMaps } from '@battleship/ai';
import type { Rules } from '@battleship/engine';
import { heatMapsFor, type LocalSession } from '@battleship/session/local';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { device } from '../device.ts';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { MemoryDialog } from './memory-dialog.tsx';

interface MemoryNoteProps {
  rules: Rules;
  /** The game that the note stands under, if any. */
  session?: LocalSession;
}

/** Says that `expert` learns, and leads to what it has learnt. */
export function MemoryNote({ rules, session }: MemoryNoteProps): VNode {
  const { memory } = words().session;
  const [isOpen, setOpen] = useState(false);
  const games = session && observed(session).gamesRemembered;
  // Through the session, so that the count here follows the one in the dialog.
  const read = (): Promise<HeatMaps> => session?.readHeatMaps() ?? heatMapsFor(device, rules);
  return (
    <div class="memory-note">
      {games ? memory.remembers(games) : memory.willLearn}{' '}
      <button type="button" onClick={() => setOpen(true)}>
        {memory.title}
      </button>
      {isOpen && <MemoryDialog rules={rules} read={read} onClose={() => setOpen(false)} />}
    </div>
  );
}

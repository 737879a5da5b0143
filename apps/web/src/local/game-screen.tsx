import { setupOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useRetry } from '../board/use-retry.ts';
import { MemoryNote } from '../memory/memory-note.tsx';
import { HandOver } from '../placement/hand-over.tsx';
import { Placement } from '../placement/placement.tsx';
import { observed } from '../ui/observed.ts';
import { Waiting } from '../ui/waiting.tsx';
import { LocalBattle } from './local-battle.tsx';
import type { StoredSession } from './use-stored-session.ts';

/** The screen that a local game's phase calls for. */
export function LocalGameScreen(stored: StoredSession): VNode {
  const { session } = stored;
  const { view, draft, handOverTo, game } = observed(session);
  useRetry(session);
  const { rules, computer } = setupOf(game);
  const note = computer?.level === 'expert' && <MemoryNote rules={rules} session={session} />;
  if (view.phase !== 'placement') return <LocalBattle {...stored} note={note} />;
  if (handOverTo) return <HandOver player={handOverTo} onTaken={() => session.takeOver()} />;
  return draft ? <Placement {...{ session, draft, rules }} footer={note} /> : <Waiting />;
}

import type { VNode } from 'preact';
import { LocalGameScreen } from './local/game-screen.tsx';
import { useStoredSession } from './local/use-stored-session.ts';
import { ReviewScreen } from './review/review.tsx';
import { Waiting } from './ui/message-screen.tsx';

/** A stored game or its review. */
export function StoredScreen({ id, isReview }: { id: string; isReview: boolean }): VNode {
  const stored = useStoredSession(id);
  if (!stored) return <Waiting />;
  const { ready } = stored.session.view;
  const Screen = isReview && ready[1] && ready[2] ? ReviewScreen : LocalGameScreen;
  return <Screen key={id} {...stored} />;
}

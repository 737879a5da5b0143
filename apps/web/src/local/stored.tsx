import { phaseOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Review } from '../review/review.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { LocalGameScreen } from './game-screen.tsx';
import { currentGame } from './local-game.ts';
import { resume } from './resume.ts';

/** A stored game, which follows the moves that another tab makes in it. */
export function Stored({ id, isReview }: { id: string; isReview: boolean }): VNode {
  useEffect(() => {
    const follow = (): void => void resume(id);
    follow();
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [id]);
  const current = currentGame.value;
  if (current?.id !== id) return <Waiting />;
  const Screen = isReview && phaseOf(current.game) !== 'placement' ? Review : LocalGameScreen;
  return <Screen key={id} local={current} />;
}

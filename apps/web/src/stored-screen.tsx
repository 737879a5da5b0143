import { phaseOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LocalGameScreen } from './local/game-screen.tsx';
import { currentGame } from './local/local-game.ts';
import { resume } from './local/resume.ts';
import { Review } from './review/review.tsx';
import { Waiting } from './ui/waiting.tsx';

/** A stored game or its review. It is redrawn with each move, made in this tab or another. */
export function StoredScreen({ id, isReview }: { id: string; isReview: boolean }): VNode {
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

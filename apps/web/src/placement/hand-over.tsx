import type { Player } from '@battleship/engine';
import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { words } from '../words.ts';

/** Stands between two private placements. It holds nothing of either fleet. */
export function HandOver({ player, onTaken }: { player: Player; onTaken(): void }): VNode {
  const { placement } = words().screens;
  const { handOver, lookAway } = words().session;
  const name = words().game.players[player];
  return (
    <MessageScreen title={handOver(name)}>
      <p>{lookAway}</p>
      <Button look="primary" onClick={onTaken}>
        {placement.takeOver(name)}
      </Button>
    </MessageScreen>
  );
}

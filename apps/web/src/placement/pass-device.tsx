import type { Player } from '@battleship/engine';
import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { words } from '../words.ts';

/** Stands between two private placements. It holds nothing of either fleet. */
export function PassDevice({ player, onTaken }: { player: Player; onTaken(): void }): VNode {
  const { placement } = words().screens;
  const { passTo, lookAway } = words().session;
  const name = words().game.players[player];
  return (
    <MessageScreen title={passTo(name)}>
      <p>{lookAway}</p>
      <Button look="primary" onClick={onTaken}>
        {placement.takeDevice(name)}
      </Button>
    </MessageScreen>
  );
}

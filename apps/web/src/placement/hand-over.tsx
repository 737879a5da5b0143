import type { Player } from '@battleship/engine';
import type { VNode } from 'preact';
import { screenWords } from '../board/words.ts';
import { Button } from '../ui/button.tsx';
import { Interlude } from '../ui/interlude.tsx';
import { words } from '../words.ts';

/** Stands between two private placements. It holds nothing of either fleet. */
export function HandOver({ player, onTaken }: { player: Player; onTaken(): void }): VNode {
  const { placement } = screenWords();
  const name = words().game.players[player];
  return (
    <Interlude title={placement.handOver(name)}>
      <p>{placement.lookAway}</p>
      <Button look="primary" onClick={onTaken}>
        {placement.takeOver(name)}
      </Button>
    </Interlude>
  );
}

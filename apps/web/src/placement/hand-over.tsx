import type { Player } from '@battleship/engine';
import type { VNode } from 'preact';
import { screenWords } from '../board/words.ts';
import { Button } from '../ui/button.tsx';
import { Rose } from '../ui/rose.tsx';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';

/** Stands between two private placements. It holds nothing of either fleet. */
export function HandOver({ player, onTaken }: { player: Player; onTaken(): void }): VNode {
  const { placement } = screenWords();
  const name = words().game.players[player];
  return (
    <div class="interlude card">
      <Rose />
      <Title>{placement.handOver(name)}</Title>
      <p>{placement.lookAway}</p>
      <Button look="primary" onClick={onTaken}>
        {placement.takeOver(name)}
      </Button>
    </div>
  );
}

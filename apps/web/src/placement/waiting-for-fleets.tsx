import { PLAYERS, type View } from '@battleship/engine';
import type { Seating } from '@battleship/session';
import type { ComponentChildren, VNode } from 'preact';
import { Board } from '../board/board.tsx';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';

interface WaitingForFleetsProps {
  view: View;
  seating: Seating;
  notice?: ComponentChildren;
  footer?: ComponentChildren;
}

/** The placement phase for a player who is ready, and for a watcher. */
export function WaitingForFleets({ view, seating, notice, footer }: WaitingForFleetsProps): VNode {
  const { placement } = words().screens;
  const { rules, ships } = view.own;
  const isPlayer = seating.you !== undefined;
  const readiness = PLAYERS.map((player) =>
    placement[view.ready[player] ? 'isReady' : 'isPlacing'](words().player(seating, player).name),
  );
  return (
    <div class="placement">
      <div class="banner">
        <Title>{words().session[isPlayer ? 'waitingForFleet' : 'fleetsBeingPlaced']}</Title>
        <p class="tip">{words().rules(rules)}</p>
        <p class="readiness" role="status">
          {isPlayer ? view.ready[view.player] && placement.youAreReady : readiness.join(' ')}
        </p>
        {notice}
      </div>
      {isPlayer && (
        <div class="waters" style={{ '--rows': rules.rows, '--columns': rules.columns }}>
          <Board label={words().session.you.waters} chart={view.own} ships={ships} />
        </div>
      )}
      {footer && <div class="footer">{footer}</div>}
    </div>
  );
}

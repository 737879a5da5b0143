import { opponentOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { device } from '../device.ts';
import { Placement } from '../placement/placement.tsx';
import { WaitingForFleets } from '../placement/waiting-for-fleets.tsx';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { ConnectionStatus, type OnlineProps, Resign } from './controls.tsx';
import { Invitation } from './invitation.tsx';

/** Both players place at once. A fleet stays in this browser until its player is ready. */
export function OnlinePlacement({ session }: OnlineProps): VNode {
  const { online: text } = words();
  const { view, seating, state, draft } = observed(session);
  const { you, joined } = state;
  const { player, ready } = view;

  // On plain HTTP no service worker keeps the script, and Random must work in flight mode too.
  useEffect(() => void device.worker.tasks.isLoaded().catch(() => undefined), []);

  const [isInviting, setInviting] = useState(view.own.ships.length === 0);
  if (!joined && (isInviting || ready[player])) {
    return (
      <Invitation session={session} isReady={ready[player]}>
        {ready[player] ? (
          <Resign session={session} />
        ) : (
          <Button onClick={() => setInviting(false)}>{text.placeMeanwhile}</Button>
        )}
      </Invitation>
    );
  }
  const readiness = ready[opponentOf(player)] ? text.otherIsReady : text.otherIsPlacing;
  const news = you ? (joined ? draft && readiness : text.nobodyYet) : text.watching;
  const notice = <ConnectionStatus state={state} otherwise={news} />;
  const footer = you && (
    <div class="tools">
      {!joined && (
        <Button icon="link" onClick={() => setInviting(true)}>
          {text.invite}
        </Button>
      )}
      <Resign session={session} />
    </div>
  );
  if (draft) return <Placement {...{ session, draft, notice, footer }} />;
  return <WaitingForFleets {...{ view, seating, notice, footer }} />;
}

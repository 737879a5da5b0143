import { opponentOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { device } from '../device.ts';
import { Placement } from '../placement/placement.tsx';
import { WaitingForFleets } from '../placement/waiting-for-fleets.tsx';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { Leave, SeatTools } from './controls.tsx';
import { Invitation } from './invitation.tsx';
import { type OnlineProps, OnlineStatus } from './status.tsx';

/** Both players place at once. A fleet stays in this browser until its player is ready. */
export function OnlinePlacement({ session }: OnlineProps): VNode {
  const { friends: text } = words();
  const { view, seating, state, draft } = observed(session);
  const { joined } = state;
  const { player, ready } = view;

  // On plain HTTP no service worker keeps the script, and Random must work in flight mode too.
  useEffect(() => void device.worker.tasks.isLoaded().catch(() => undefined), []);

  const [isInviting, setInviting] = useState(view.own.ships.length === 0);
  if (!joined && (isInviting || ready[player])) {
    return (
      <Invitation session={session}>
        {draft && (
          <Button look="primary" onClick={() => setInviting(false)}>
            {text.placeMeanwhile}
          </Button>
        )}
        <Leave session={session} />
      </Invitation>
    );
  }
  const readiness = ready[opponentOf(player)] && words().online.otherIsReady;
  const notice = <OnlineStatus session={session} news={draft && readiness} />;
  const footer = (
    <>
      <div class="tools">
        {!joined && (
          <Button icon="link" onClick={() => setInviting(true)}>
            {text.invite}
          </Button>
        )}
        <Leave session={session} />
      </div>
      <SeatTools session={session} />
    </>
  );
  if (draft) return <Placement {...{ session, draft, notice, footer }} />;
  return <WaitingForFleets {...{ view, seating, notice, footer }} />;
}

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
  const { view, seating, stage, draft } = observed(session);
  const hasInvitation = stage === 'inviting' && seating.you !== undefined;
  const { player, ready } = view;

  // On plain HTTP no service worker keeps the script, and Random must work in flight mode too.
  useEffect(() => void device.worker.tasks.isLoaded().catch(() => undefined), []);

  const [isInviting, setInviting] = useState(view.own.ships.length === 0);
  if (hasInvitation && (isInviting || ready[player])) {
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
  const notice = <OnlineStatus session={session} />;
  const footer = (
    <>
      <div class="tools">
        {hasInvitation && (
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

import { describeClock, describePresence } from '@battleship/messages/online';
import type { OnlineRefusal, OnlineState } from '@battleship/online';
import type { OnlineSession } from '@battleship/session/online';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dismissProblem, warn } from '../notices.ts';
import { route } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { refusalText, words } from '../words.ts';

/** From here down, a player's own clock stands out. */
const HURRY_MS = 10_000;

export interface OnlineProps {
  session: OnlineSession;
}

interface ConnectionStatusProps {
  state: Pick<OnlineState, 'connection'>;
  /** Shows while all is well. */
  news?: string | false;
  hasUnsent?: boolean;
  children?: ComponentChildren;
}

/** Always there, since a screen reader hears only changes. */
export function ConnectionStatus({
  state,
  news,
  hasUnsent,
  children,
}: ConnectionStatusProps): VNode {
  const { reconnecting, unsent } = words().online;
  const isCutOff = state.connection === 'reconnecting';
  return (
    <div class="connection">
      <p role="status" class={isCutOff ? 'refused' : undefined}>
        {isCutOff ? `${reconnecting} ${hasUnsent ? unsent : ''}`.trim() : news}
      </p>
      {children}
    </div>
  );
}

/** The connection, who is there, the rematch and the clock, in one line. */
export function OnlineStatus({ session, news }: OnlineProps & { news?: string | false }): VNode {
  const { watching, nobodyYet, handOver, rematch, clock, sending } = words().online;
  const { state, view, unsent, rematchState, isHandedOver } = observed(session);
  const { you, joined, mayClaim } = state;
  const parts = [
    !you && view.ending !== 'withdrawn' && (isHandedOver ? handOver.done : watching),
    unsent.some(({ type }) => type === 'fleet' || type === 'resign') ? sending : news,
    !joined && !view.winner && nobodyYet,
    ...(you && rematchState ? [rematch[rematchState]] : describePresence(words(), session)),
  ];
  return (
    <ConnectionStatus
      state={state}
      hasUnsent={unsent.length > 0}
      news={parts.filter(Boolean).join(' · ').replaceAll('. · ', '. ')}
    >
      <Clock state={state} />
      {mayClaim && (
        <Button look="primary" onClick={() => warnIfRefused(session.claim())}>
          {clock.claim}
        </Button>
      )}
    </ConnectionStatus>
  );
}

function Clock({ state }: { state: OnlineState }): VNode | null {
  const { deadline, you, view } = state;
  const [, tick] = useState(0);
  const left = (deadline ?? 0) - Date.now();
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => tick(Date.now()), left % 1000) : undefined;
    return () => clearTimeout(timer);
  });
  if (deadline === undefined) return null;
  const isOwn = you && (view?.phase === 'placement' ? !view.ready[you] : view?.turn === you);
  // A timer is not read aloud, so its end is told as an alert.
  return (
    <p
      key={left > 0}
      role={left > 0 ? 'timer' : 'alert'}
      class={isOwn && left < HURRY_MS ? 'refused' : undefined}
    >
      {describeClock(words(), state, Date.now())}
    </p>
  );
}

/** Leaving a screen gives up its requests, which is nothing to tell the player of. */
export async function warnIfRefused(answer: Promise<OnlineRefusal | undefined>): Promise<void> {
  const from = route.peek();
  dismissProblem();
  const refusal = await answer;
  if (refusal && route.peek() === from) warn(() => refusalText(refusal));
}

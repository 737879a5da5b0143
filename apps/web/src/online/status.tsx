import { describeClock, describeStatus } from '@battleship/messages/online';
import type { OnlineRefusal, OnlineState } from '@battleship/online';
import type { OnlineAction, OnlineSession } from '@battleship/session/online';
import type { ComponentProps, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dismissProblem, warn } from '../notices.ts';
import { route } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { refusalText, words } from '../words.ts';
import { ConnectionStatus } from './connection.tsx';

/** From here down, a player's own clock stands out. */
const HURRY_MS = 10_000;

export interface OnlineProps {
  session: OnlineSession;
}

/** The connection, who is there, the rematch and the clock, in one line. */
export function OnlineStatus({ session, news }: OnlineProps & { news?: string | false }): VNode {
  const { state, unsent } = observed(session);
  // An unsent shot shows on the board.
  const isSending = unsent.some(({ type }) => type === 'fleet' || type === 'resign');
  const parts = [isSending ? words().online.sending : news, ...describeStatus(words(), session)];
  return (
    <ConnectionStatus
      state={state}
      hasUnsent={unsent.length > 0}
      news={parts.filter(Boolean).join(' · ').replaceAll('. · ', '. ')}
    >
      {state.deadline !== undefined && <Clock state={state} />}
      <ActionButton session={session} action="claim" look="primary" />
      {/* Here they are far from Accept, so that a thumb cannot take one for the other. */}
      <ActionButton session={session} action="declineRematch" />
      <ActionButton session={session} action="takeBackRematch" />
    </ConnectionStatus>
  );
}

function Clock({ state }: { state: OnlineState }): VNode {
  const { deadline = 0, isTimeUp, you, view } = state;
  const now = useNow(deadline);
  const isOwn = you && (view?.phase === 'placement' ? !view.ready[you] : view?.turn === you);
  // A timer is not read aloud, so its end is told as an alert.
  return (
    <p
      key={isTimeUp}
      role={isTimeUp ? 'alert' : 'timer'}
      class={isOwn && deadline - now < HURRY_MS ? 'refused' : undefined}
    >
      {describeClock(words(), state, now)}
    </p>
  );
}

interface ActionButtonProps
  extends OnlineProps,
    Pick<ComponentProps<typeof Button>, 'look' | 'icon'> {
  action: Exclude<OnlineAction, 'join' | 'takeOver' | 'handOver'>;
  /** In place of the action's usual name. */
  label?: string;
}

export function ActionButton({ session, action, label, ...look }: ActionButtonProps): VNode | null {
  if (!observed(session).actions[action]) return null;
  return (
    <Button {...look} onClick={() => perform(session, action)}>
      {label ?? words().online.actions[action]}
    </Button>
  );
}

export async function perform(session: OnlineSession, action: OnlineAction): Promise<void> {
  const answer = session.actions[action]?.();
  if (answer) await warnIfRefused(answer);
}

/** Leaving a screen gives up its requests, which is nothing to tell the player of. */
export async function warnIfRefused(answer: Promise<OnlineRefusal | undefined>): Promise<void> {
  const from = route.peek();
  dismissProblem();
  const refusal = await answer;
  if (refusal && route.peek() === from) warn(() => refusalText(refusal));
}

/** The time, for a countdown: the component is drawn again at each second until `deadline`. */
export function useNow(deadline = 0): number {
  const [, tick] = useState(0);
  const now = Date.now();
  useEffect(() => {
    if (deadline <= now) return undefined;
    const timer = setTimeout(() => tick((count) => count + 1), (deadline - now) % 1000);
    return () => clearTimeout(timer);
  });
  return now;
}

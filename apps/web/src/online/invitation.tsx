import { presetOf } from '@battleship/session';
import type { ComponentChildren, VNode } from 'preact';
import { redirectTo } from '../route.ts';
import { rulesName } from '../rules-text.ts';
import { MessageScreen } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { Submission } from '../ui/submission.tsx';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';
import { SharedLink } from './shared-link.tsx';
import { ConnectionStatus, type OnlineProps, OnlineStatus, warnIfRefused } from './status.tsx';
import { useName } from './use-name.tsx';
import { onlineWords, rulesAndClock } from './words.ts';

/** The link to send, until somebody has joined. */
export function Invitation({
  session,
  children,
}: OnlineProps & { children: ComponentChildren }): VNode {
  const { online } = words();
  const { link, view } = observed(session);
  return (
    <div class="invitation card">
      <Title>{online.invite}</Title>
      <p>{wasOpenedBy(link) ? online.ownInvitation : onlineWords().invite}</p>
      <OnlineStatus session={session} news={view.ready[view.player] && online.fleetIsReady} />
      <SharedLink label={online.link} link={link} message={online.shareText}>
        {children}
      </SharedLink>
    </div>
  );
}

/** What the link opens for a visitor. Only the button takes the seat. */
export function Join({ session }: OnlineProps): VNode {
  const { invited, invitedBy, join } = onlineWords();
  const { view, state, keeper } = observed(session);
  const { rules } = view.enemy;
  const host = state.names[1];
  const { field, isValid } = useName();
  return (
    <MessageScreen title={host ? invitedBy(host) : invited}>
      <p>
        {presetOf(rules) && <b>{rulesName(rules)} · </b>}
        {rulesAndClock(rules, state.turnSeconds)}
      </p>
      <Submission action={join} isValid={isValid} onSubmit={() => warnIfRefused(keeper.join())}>
        {field}
      </Submission>
      <ConnectionStatus state={state} />
    </MessageScreen>
  );
}

/** What the link from another device opens. Only the button moves the seat. */
export function TakeOver({ session, handover }: OnlineProps & { handover: string }): VNode {
  const { question, accept } = onlineWords().handOver;
  const { view, state, keeper } = observed(session);
  const takeOver = async (): Promise<void> => {
    await warnIfRefused(keeper.takeOver(handover));
    if (location.hash.includes(handover)) redirectTo('online', keeper.seat.id);
  };
  return (
    <MessageScreen title={question}>
      <b>{[state.names[1], state.names[2]].filter(Boolean).join(' – ')}</b>
      <p>{rulesAndClock(view.enemy.rules, state.turnSeconds)}</p>
      <Submission action={accept} isValid onSubmit={takeOver} />
      <ConnectionStatus state={state} />
    </MessageScreen>
  );
}

/** Whether the page came from following this link, as when its sender tries it in a second tab. */
function wasOpenedBy(link: string): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'navigate' && load.name === link;
}

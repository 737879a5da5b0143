import { presetOf } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { redirectTo } from '../route.ts';
import { MessageScreen } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { Submission } from '../ui/submission.tsx';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';
import { ConnectionStatus } from './connection.tsx';
import { SharedLink } from './shared-link.tsx';
import { type OnlineProps, OnlineStatus, perform } from './status.tsx';
import { useName } from './use-name.tsx';

/** The link to send, until somebody has joined. */
export function Invitation({
  session,
  children,
}: OnlineProps & { children: ComponentChildren }): VNode {
  const { friends } = words();
  const { link, view } = observed(session);
  return (
    <div class="invitation card">
      <Title>{friends.invite}</Title>
      <p>{wasOpenedBy(link) ? friends.ownInvitation : words().online.invite}</p>
      <OnlineStatus session={session} news={view.ready[view.player] && friends.fleetIsReady} />
      <SharedLink label={friends.link} link={link} message={friends.shareText}>
        {children}
      </SharedLink>
    </div>
  );
}

/** What the link opens for a visitor. Only the button takes the seat. */
export function Join({ session }: OnlineProps): VNode {
  const { invited, invitedBy, join } = words().online;
  const { view, state } = observed(session);
  const { rules } = view.enemy;
  const host = state.names[1];
  const { field, isValid } = useName();
  return (
    <MessageScreen title={host ? invitedBy(host) : invited}>
      <p>
        {presetOf(rules) && <b>{words().rulesName(rules)} · </b>}
        {words().rules(rules, state.turnSeconds)}
      </p>
      <Submission action={join} isValid={isValid} onSubmit={() => perform(session, 'join')}>
        {field}
      </Submission>
      <ConnectionStatus state={state} />
    </MessageScreen>
  );
}

/** What the link from another device opens. Only the button moves the seat. */
export function TakeOver({ session }: OnlineProps): VNode {
  const { question, accept } = words().online.handOver;
  const { view, state } = observed(session);
  const takeOver = async (): Promise<void> => {
    await perform(session, 'takeOver');
    if (session.state.you && location.hash.includes(session.address.id))
      redirectTo('online', session.address.id);
  };
  return (
    <MessageScreen title={question}>
      <b>{[state.names[1], state.names[2]].filter(Boolean).join(' – ')}</b>
      <p>{words().rules(view.enemy.rules, state.turnSeconds)}</p>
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

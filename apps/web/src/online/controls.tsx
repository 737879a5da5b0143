// The buttons for a session's actions. Each is there only while the session offers its action.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { goTo } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { guardAgainstDoubleTap } from '../ui/double-tap.ts';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { BackToRoom } from './back-to-room.tsx';
import { NotifySwitch } from './call.tsx';
import { SharedLink } from './shared-link.tsx';
import { ActionButton, type OnlineProps, perform } from './status.tsx';

/** The ways out of a game that is on. A watcher may go back to their room. */
export function Leave({ session }: OnlineProps): VNode {
  const { online, friends } = words();
  const { stage, actions, state } = observed(session);
  const ask = (action: 'withdraw' | 'resign', question: string, detail?: string): VNode => (
    <Confirm
      {...{ question, detail }}
      icon={action === 'resign' ? 'flag' : 'close'}
      isMoot={() =>
        !observed(session).actions[action] || (stage === 'inviting' && session.stage !== stage)
      }
      onConfirm={() => perform(session, action)}
    >
      {online.actions[action]}
    </Confirm>
  );
  return (
    <>
      {actions.withdraw &&
        ask('withdraw', stage === 'inviting' ? online.withdrawQuestion : online.callOffQuestion)}
      {actions.resign && ask('resign', words().session.resignQuestion, friends.resignDetail)}
      {!state.you && <BackToRoom session={session} />}
    </>
  );
}

/** What may follow a game: the room that paired it, a rematch or a new game. */
export function WhatNext({ session }: OnlineProps): VNode {
  const { standing, room } = observed(session);
  // Each answer puts other buttons under the finger.
  useLayoutEffect(guardAgainstDoubleTap, [standing?.rematch]);
  const look = { session, look: 'primary', icon: 'rotate' } as const;
  return (
    <>
      <BackToRoom session={session} />
      <ActionButton {...look} action="askRematch" />
      <ActionButton {...look} action="acceptRematch" />
      <ActionButton
        {...look}
        action="openRematch"
        label={standing ? undefined : words().friends.watchRematch}
      />
      {!room && <Button onClick={() => goTo('home')}>{words().home.newGame}</Button>}
    </>
  );
}

/** For a player, while the game is on: another device, and notifications. */
export function SeatTools({ session }: OnlineProps): VNode | null {
  const { title, help } = words().online.handOver;
  const { actions, handoverLink } = observed(session);
  const [closedLink, setClosedLink] = useState(handoverLink);
  if (!actions.handOver) return null;
  return (
    <div class="tools seat-tools">
      <Button look="quiet" icon="phone" onClick={() => perform(session, 'handOver')}>
        {title}
      </Button>
      <NotifySwitch />
      {handoverLink && handoverLink !== closedLink && (
        <Dialog title={title} onClose={() => setClosedLink(handoverLink)}>
          <p>{help}</p>
          <SharedLink label={words().friends.link} link={handoverLink} />
        </Dialog>
      )}
    </div>
  );
}

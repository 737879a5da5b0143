import type { OnlineRefusal } from '@battleship/online';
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
import { type OnlineProps, warnIfRefused } from './status.tsx';

/** Resigns, or withdraws an invitation that nobody has taken. A watcher may go back to their room. */
export function Leave({ session }: OnlineProps): VNode | null {
  const { friends } = words();
  const { withdraw, withdrawQuestion } = words().online;
  const { seating, canWithdraw } = observed(session);
  if (!seating.you) return <BackToRoom session={session} />;
  // Once somebody has joined, a yes to withdrawing would resign.
  const isMoot = (): boolean => {
    const now = observed(session);
    return now.canWithdraw !== canWithdraw || !now.seating.you || now.view.winner !== undefined;
  };
  return (
    <Confirm
      icon="flag"
      question={canWithdraw ? withdrawQuestion : words().session.resignQuestion}
      detail={canWithdraw ? undefined : friends.resignDetail}
      isMoot={isMoot}
      onConfirm={() => warnIfRefused(session.resign())}
    >
      {canWithdraw ? withdraw : friends.resign}
    </Confirm>
  );
}

/** What may follow a game: the room that paired it, or a rematch and the answers to one. */
export function WhatNext({ session }: OnlineProps): VNode {
  const { accept, decline, takeBack, open } = words().online.rematchActions;
  const {
    seating: { you },
    rematchState,
    canRematch,
    room,
  } = observed(session);
  // Each answer puts other buttons under the finger.
  useLayoutEffect(guardAgainstDoubleTap, [rematchState]);
  const isOpen = you && (rematchState === 'asked' || rematchState === 'offered');
  const accepted = you ? open : words().friends.watchRematch;
  const label = rematchState ? (isOpen ? accept : accepted) : words().screens.battle.rematch;
  return (
    <>
      <BackToRoom session={session} />
      {canRematch && (
        <Button look="primary" icon="rotate" onClick={() => warnIfRefused(session.rematch())}>
          {label}
        </Button>
      )}
      {isOpen && (
        <Button onClick={() => warnIfRefused(session.declineRematch())}>
          {rematchState === 'asked' ? takeBack : decline}
        </Button>
      )}
      {!isOpen && !room && <Button onClick={() => goTo('home')}>{words().home.newGame}</Button>}
    </>
  );
}

/** For a player, while the game is on: another device, and notifications. */
export function SeatTools({ session }: OnlineProps): VNode | null {
  const { title, help } = words().online.handOver;
  const { seating, view } = observed(session);
  const [link, setLink] = useState<string>();
  if (!seating.you || view.winner) return null;
  const handOver = async (): Promise<OnlineRefusal | undefined> => {
    const made = await session.handOver();
    if (!made.ok) return made.refusal;
    setLink(made.value);
    return undefined;
  };
  return (
    <div class="tools seat-tools">
      <Button look="quiet" icon="phone" onClick={() => warnIfRefused(handOver())}>
        {title}
      </Button>
      <NotifySwitch />
      {link && (
        <Dialog title={title} onClose={() => setLink(undefined)}>
          <p>{help}</p>
          <SharedLink label={words().friends.link} link={link} />
        </Dialog>
      )}
    </div>
  );
}

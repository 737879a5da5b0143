import { RoomBeside, roomWatchedFrom } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { tell } from '../notices.ts';
import { goTo, redirectTo } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { useFollowing } from './connection.tsx';
import { type OnlineProps, warnIfRefused } from './status.tsx';

export function BackToRoom({ session }: OnlineProps): VNode | null {
  const { keeper, view, room = roomWatchedFrom(keeper.device, keeper.seat) } = observed(session);
  if (!room) return null;
  return (
    <Button look={view.winner && 'primary'} icon="people" onClick={() => goTo('room', room.id)}>
      {words().online.room.back}
    </Button>
  );
}

/** Stands above every phase of a game, for a member who waits for an opponent meanwhile. */
export function WaitInRoom({ session }: OnlineProps): VNode | null {
  const { seeking, stopSeeking } = words().online.room;
  const beside = useMemo(() => new RoomBeside(session), [session]);
  useFollowing(beside);
  const { next, address, stop } = observed(beside);
  const game = next === 'room' ? undefined : next?.id;
  useLayoutEffect(() => {
    if (game) goTo('online', game);
    if (next !== 'room') return;
    redirectTo('room', address?.id);
    tell(({ online }) => online.room.lapsed);
  }, [game, next === 'room']);
  if (!stop) return null;
  return (
    <div class="wait-in-room">
      <p role="status">{seeking}</p>
      <Button look="quiet" onClick={() => warnIfRefused(stop())}>
        {stopSeeking}
      </Button>
    </div>
  );
}

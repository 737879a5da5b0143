import { parseLink } from '@battleship/online';
import { OnlineSession, SeatKeeper } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { useRetry } from '../board/use-retry.ts';
import { warn } from '../notices.ts';
import { goTo, redirectTo, route } from '../route.ts';
import { isStored } from '../storage/games.ts';
import { logbookIdOf, SERVER } from '../storage/seats.ts';
import { Waiting } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { WaitInRoom } from './back-to-room.tsx';
import { Unreachable, useFollowing } from './connection.tsx';
import { onlineDevice } from './games.ts';
import { Join, TakeOver } from './invitation.tsx';
import { EndedEarly, OnlineBattle } from './online-battle.tsx';
import { OnlinePlacement } from './online-placement.tsx';

interface KeeperProps {
  keeper: SeatKeeper;
}

export function OnlineScreen({ id }: { id: string }): VNode {
  const handover = route.value && parseLink(location.href)?.handover;
  return <Following key={handover} id={id} handover={handover} />;
}

/** Follows an online game for as long as it is shown. */
function Following({ id, handover }: { id: string; handover: string | undefined }): VNode {
  const keeper = useMemo(
    () => new SeatKeeper(onlineDevice, { server: SERVER, id }, { handover }),
    [],
  );
  useFollowing({
    refresh: () => keeper.online.refresh(),
    setBackground: (isHidden) => keeper.setBackground(isHidden),
    close: () => keeper.close(),
  });
  const { view, connection } = observed(keeper).state;
  if (connection === 'connecting') return <Waiting />;
  return view && connection !== 'closed' ? (
    <Reached keeper={keeper} />
  ) : (
    <Unavailable keeper={keeper} />
  );
}

function Reached({ keeper }: KeeperProps): VNode {
  const session = useMemo(() => new OnlineSession(keeper), [keeper]);
  return (
    <>
      <WaitInRoom session={session} />
      <StageScreen session={session} />
    </>
  );
}

function StageScreen({ session }: { session: OnlineSession }): VNode {
  const { stage, actions, save, next, state } = observed(session);
  const { dropped } = state;
  useRetry(session);
  useLayoutEffect(() => next && goTo('online', next.id), [next?.id]);
  useEffect(
    () => dropped && warn(() => words().online.dropped(words().refusal(dropped))),
    [dropped],
  );

  if (session.handover === 'checking') return <Waiting />;
  if (actions.takeOver) return <TakeOver session={session} />;
  if (actions.join) return <Join session={session} />;
  if (stage === 'playing' || save) return <OnlineBattle session={session} />;
  return stage === 'over' ? (
    <EndedEarly session={session} />
  ) : (
    <OnlinePlacement session={session} />
  );
}

function Unavailable({ keeper }: KeeperProps): VNode {
  const {
    seat: { id, outbox },
    state,
  } = observed(keeper);
  // The logbook outlasts the server's copy, and needs no network.
  useEffect(() => {
    if (isStored(logbookIdOf(id))) redirectTo('game', logbookIdOf(id));
  }, [id]);
  return (
    <Unreachable
      title={words().friends.unavailable}
      state={state}
      hasUnsent={outbox !== undefined}
    />
  );
}

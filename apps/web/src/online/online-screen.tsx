import { OnlineSession, SeatKeeper } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useRetry } from '../board/use-retry.ts';
import { goTo, redirectTo } from '../route.ts';
import { isStored } from '../storage/games.ts';
import { logbookIdOf, SERVER } from '../storage/seats.ts';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { Waiting } from '../ui/waiting.tsx';
import { refusalText, words } from '../words.ts';
import { ConnectionStatus } from './controls.tsx';
import { onlineDevice } from './games.ts';
import { Join } from './invitation.tsx';
import { CalledOff, OnlineBattle } from './online-battle.tsx';
import { OnlinePlacement } from './online-placement.tsx';
import { useFollowing } from './use-following.ts';

interface KeeperProps {
  keeper: SeatKeeper;
}

/** Follows an online game for as long as it is shown. */
export function OnlineScreen({ id }: { id: string }): VNode {
  const keeper = useMemo(() => new SeatKeeper(onlineDevice, { server: SERVER, id }), [id]);
  useFollowing({
    refresh: () => keeper.online.refresh(),
    setBackground: (isHidden) => keeper.setBackground(isHidden),
    close: () => keeper.close(),
  });
  const { view, connection } = observed(keeper).state;
  if (connection === 'connecting') return <Waiting />;
  return view && connection !== 'closed' ? (
    <PhaseScreen keeper={keeper} />
  ) : (
    <Unavailable keeper={keeper} />
  );
}

function PhaseScreen({ keeper }: KeeperProps): VNode {
  const session = useMemo(() => new OnlineSession(keeper), [keeper]);
  const { view, save, canJoin, next } = observed(session);
  useEffect(() => next && goTo('online', next.id), [next?.id]);
  useRetry(session);
  if (canJoin) return <Join session={session} />;
  if (view.phase === 'placement') return <OnlinePlacement session={session} />;
  return view.winner && !save ? (
    <CalledOff session={session} />
  ) : (
    <OnlineBattle session={session} />
  );
}

function Unavailable({ keeper }: KeeperProps): VNode {
  const { online: text, home } = words();
  const {
    seat: { id },
    state,
  } = observed(keeper);
  // The logbook outlasts the server's copy, and needs no network.
  useEffect(() => {
    if (isStored(logbookIdOf(id))) redirectTo('game', logbookIdOf(id));
  }, [id]);
  return (
    <MessageScreen title={text.unavailable}>
      {state.refusal && <p class="refused">{refusalText(state.refusal)}</p>}
      <ConnectionStatus state={state} />
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </MessageScreen>
  );
}

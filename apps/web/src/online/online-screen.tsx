import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { goTo, redirectTo } from '../route.ts';
import { isStored } from '../storage/games.ts';
import { logbookIdOf } from '../storage/online-games.ts';
import { Button } from '../ui/button.tsx';
import { Interlude } from '../ui/interlude.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { refusalText, words } from '../words.ts';
import { ConnectionStatus } from './controls.tsx';
import { Join } from './invitation.tsx';
import { OnlineBattle, ResignedEarly } from './online-battle.tsx';
import { OnlinePlacement } from './online-placement.tsx';
import { type Online, useOnlineGame } from './use-online-game.ts';

/** The screen that an online game calls for. */
export function OnlineScreen({ id }: { id: string }): VNode {
  const online = useOnlineGame(id);
  if (!online) return <Waiting />;
  const { view, you, joined, save, connection } = online;
  if (!view || connection === 'closed') return <Unavailable online={online} />;

  if (view.phase === 'placement') {
    const Screen = you || joined ? OnlinePlacement : Join;
    return <Screen online={online} view={view} />;
  }
  const Screen = view.winner && !save ? ResignedEarly : OnlineBattle;
  return <Screen online={online} view={view} />;
}

function Unavailable({ online }: { online: Online }): VNode {
  const { online: text, home } = words();
  const { id, refusal } = online;
  // The logbook outlasts the server's copy, and needs no network.
  useEffect(() => {
    if (isStored(logbookIdOf(id))) redirectTo('game', logbookIdOf(id));
  }, [id]);
  return (
    <Interlude title={text.unavailable}>
      {refusal && <p class="refused">{refusalText(refusal)}</p>}
      <ConnectionStatus online={online} />
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </Interlude>
  );
}

import type { VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Header } from './frame/header.tsx';
import { Notices, Overlays } from './frame/overlays.tsx';
import { Home } from './home/home.tsx';
import { OnlineWatch } from './home/online-games.tsx';
import { openLink, openServed } from './open/open.ts';
import { redirectTo, route } from './route.ts';
import { lazy } from './ui/lazy.tsx';
import { Waiting } from './ui/message-screen.tsx';
import { words } from './words.ts';

const Stored = lazy(async () => (await import('./stored-screen.tsx')).StoredScreen);
const Logbook = lazy(async () => (await import('./logbook/logbook.tsx')).Logbook);
const Online = lazy(async () => (await import('./online/online-screen.tsx')).OnlineScreen);
const Room = lazy(async () => (await import('./room/room-screen.tsx')).RoomScreen);

export function App(): VNode {
  return (
    <>
      <Header />
      <Notices />
      <main>
        <Screen />
      </main>
      <Overlays />
      <OnlineWatch />
    </>
  );
}

function Screen(): VNode {
  const { place, value } = route.value;
  const [error, forget] = useErrorBoundary((thrown) => reportError(thrown));
  // Going elsewhere gets past a screen that cannot be drawn.
  useEffect(() => route.subscribe(forget), []);
  if (error) return <p class="message-screen card refused">{words().shell.failed}</p>;
  switch (place) {
    case 'home':
      return <Home />;
    case 'history':
      return <Logbook />;
    case 'game':
    case 'review':
      return <Stored id={value} isReview={place === 'review'} />;
    case 'online':
      return <Online key={value} id={value} />;
    case 'room':
      return <Room key={value} id={value} />;
    case 'save':
      return <Opening key={value} open={() => openLink(value, redirectTo)} />;
    case 'replay':
      return (
        <Opening key={value} open={() => openLink(value, (_, id) => redirectTo('review', id))} />
      );
    case 'open':
      return <Opening open={openServed} />;
  }
}

function Opening({ open }: { open: () => Promise<boolean> }): VNode {
  useEffect(() => {
    void open().then((opened) => opened || redirectTo('home'));
  }, []);
  return <Waiting />;
}

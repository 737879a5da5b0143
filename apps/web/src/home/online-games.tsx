import type { OnlineRefusal } from '@battleship/online';
import { isListed } from '@battleship/session';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { storedRooms, storedSeats } from '../storage/seats.ts';
import { lazy } from '../ui/lazy.tsx';
import { refusalText, words } from '../words.ts';

const REFRESH_MS = 5000;

const OnlineRows = lazy(
  async () => (await import('./online-rows.tsx')).OnlineRows,
  () => null,
);

/** The player's online games and rooms. They come first, since somebody may be waiting. */
export function OnlineGames(): VNode | null {
  const [seats, rooms] = [storedSeats().filter(isListed), storedRooms()];
  const refusal = useRefreshing();
  const count = seats.length + rooms.length;
  if (count === 0) return null;
  return (
    <section class="online-games" aria-labelledby="online-games">
      <h2 id="online-games">{words().friends.opponent}</h2>
      <ul class="game-list" style={{ '--count': count }}>
        <OnlineRows seats={seats} rooms={rooms} />
      </ul>
      {refusal && <p class="refused">{refusalText(refusal)}</p>}
    </section>
  );
}

/** Asks after the online games while the list is in sight. Gives why the server does not tell. */
function useRefreshing(): OnlineRefusal | undefined {
  const [refusal, setRefusal] = useState<OnlineRefusal>();
  useEffect(() => {
    let isAsking = false;
    const refresh = async (): Promise<void> => {
      if (isAsking || document.hidden || storedSeats().length === 0) return;
      isAsking = true;
      const code = await import('../online/games.ts').catch(() => undefined);
      setRefusal(code ? await code.refreshListedGames() : { code: 'unreachable' });
      isAsking = false;
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return refusal;
}

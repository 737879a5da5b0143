import type { OnlineRefusal } from '@battleship/online';
import { byUrgency, isListed } from '@battleship/session';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { route } from '../route.ts';
import { storedRooms, storedSeats } from '../storage/seats.ts';
import { lazy } from '../ui/lazy.tsx';
import { refusalText, words } from '../words.ts';

const OnlineRows = lazy(
  async () => (await import('./online-rows.tsx')).OnlineRows,
  () => null,
);
const Watch = lazy(
  // The code comes from the same server as the games.
  async () => (await import('../online/call.tsx').catch(() => undefined))?.Watch ?? noWatch(),
  () => null,
);

const refusal = signal<OnlineRefusal>();

const visibilityChanges = signal(0);
document.addEventListener('visibilitychange', () => visibilityChanges.value++);

/** The player's online games and rooms. They come first, since somebody may be waiting. */
export function OnlineGames(): VNode | null {
  const [seats, rooms] = [storedSeats().filter(isListed).sort(byUrgency), storedRooms()];
  const count = seats.length + rooms.length;
  if (count === 0) return null;
  return (
    <section class="online-games" aria-labelledby="online-games">
      <h2 id="online-games">{words().friends.opponent}</h2>
      <ul class="game-list" style={{ '--count': count }}>
        <OnlineRows seats={seats} rooms={rooms} />
      </ul>
      {refusal.value && <p class="refused">{refusalText(refusal.value)}</p>}
    </section>
  );
}

/** Follows the online games while their list is shown, and on any screen while the tab is hidden. */
export function OnlineWatch(): VNode | null {
  const key = visibilityChanges.value;
  const isWanted = (route.value.place === 'home' || document.hidden) && storedSeats().length > 0;
  return isWanted ? <Watch key={key} refusal={refusal} /> : null;
}

function noWatch(): () => null {
  refusal.value = { code: 'unreachable' };
  return () => null;
}

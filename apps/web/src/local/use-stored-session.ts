import { opponentOf } from '@battleship/engine';
import { type KeptGame, LocalSession } from '@battleship/session/local';
import { useLayoutEffect, useState } from 'preact/hooks';
import { device } from '../device.ts';
import { tell, warn } from '../notices.ts';
import { redirectTo } from '../route.ts';
import { fingerprintOf, isStored, newId, storedGameOf } from '../storage/games.ts';
import type { Origin, StoredGame } from '../storage/schemas.ts';
import { settings } from '../storage/settings.ts';
import { makeStoredGame, upgrade } from '../storage/stored-game.ts';
import { words } from '../words.ts';
import { keep, rebuild } from './kept-games.ts';

/** Long enough to see one shot land before the next. */
const PAUSE_MS = 750;

export interface StoredSession {
  readonly id: string;
  readonly session: LocalSession;
  readonly origin: Origin;
}

/** Plays a stored game and follows what other tabs do to it, or goes home and says why it cannot. */
export function useStoredSession(id: string): StoredSession | undefined {
  const [opened, setOpened] = useState<StoredSession>();
  useLayoutEffect(() => {
    let isShown = true;
    let session: LocalSession | undefined;
    /** What the session was read from, or last wrote. */
    let seen: StoredGame | undefined;
    const memory = (): unknown => storedGameOf(id)?.memory;

    const storeOrCopy = (kept: KeptGame, stored: Origin): void => {
      const origin = { ...stored, memory: memory() };
      const found = fingerprintOf(storedGameOf(id));
      // Two tabs with one game both play the computer's shot, which is the same in each.
      if (found === fingerprintOf(seen) || found === fingerprintOf(makeStoredGame(kept, origin))) {
        seen = storedGameOf(keep(id, kept, origin));
        return;
      }
      session?.close();
      redirectTo('game', keep(newId(), kept, origin));
      tell(({ storage }) => storage.copied);
    };

    const pause = async (): Promise<void> => {
      if (!settings.peek().quick) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      // A tab that has slept may not have heard yet that another has played on.
      if (isShown) await follow();
    };

    const follow = async (): Promise<void> => {
      const found = storedGameOf(id);
      const stored = found && upgrade({ ...found, id });
      if (stored && looksAlike(stored, seen)) return;
      seen = stored;
      session?.close();
      const kept = stored && (await rebuild(stored));
      if (!isShown || seen !== stored) return;
      if (!stored || !kept?.ok) {
        warn(({ storage }) => {
          if (kept && !kept.ok) return storage.cannotResume(words().refusal(kept.refusal));
          return isStored(id) ? storage.damagedGame : storage.missing;
        });
        return redirectTo('home');
      }
      const isUntouched = typeof stored.content !== 'string' && stored.content.moves.length === 0;
      session = new LocalSession(device, {
        ...kept.value,
        seat: stored.seat,
        names: stored.seat ? { [opponentOf(stored.seat)]: stored.opponent } : stored.names,
        teachesNothing: stored.practice || stored.opened,
        memory,
        holder: isUntouched ? 1 : undefined,
        store: (changed) => storeOrCopy(changed, stored),
        pause,
      });
      setOpened({ id, session, origin: stored });
    };

    void follow();
    addEventListener('storage', follow);
    return () => {
      removeEventListener('storage', follow);
      isShown = false;
      session?.close();
    };
  }, [id]);
  return opened?.id === id ? opened : undefined;
}

/** A salvo's marks are no part of the play, so they part no games, but every tab shows them. */
function looksAlike(one: StoredGame, other: StoredGame | undefined): boolean {
  return (
    fingerprintOf(one) === fingerprintOf(other) &&
    JSON.stringify(one.marked) === JSON.stringify(other?.marked)
  );
}

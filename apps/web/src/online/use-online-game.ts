import type { View } from '@battleship/engine';
import type { OnlineGame, OnlineState } from '@battleship/online';
import { useEffect, useState } from 'preact/hooks';
import { follow } from './games.ts';

/** A game on the server, and what is known of it. */
export interface Online extends OnlineState {
  readonly id: string;
  readonly game: OnlineGame;
}

/** For a screen, which is shown once the server has sent a view. */
export interface OnlineProps {
  online: Online;
  view: View;
}

/** Follows a game for as long as the component is shown. */
export function useOnlineGame(id: string): Online | undefined {
  const [online, setOnline] = useState<Online>();
  useEffect(() => {
    const game = follow(id);
    const stop = game.subscribe((state) => setOnline({ ...state, id, game }));

    // A connection can die unnoticed while the network is away or the device asleep.
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    for (const type of ['online', 'offline']) addEventListener(type, () => game.refresh(), options);
    for (const type of ['visibilitychange', 'resume']) {
      document.addEventListener(type, () => game.setBackground(document.hidden), options);
    }
    if (document.hidden) game.setBackground(true);
    return () => {
      listeners.abort();
      stop();
      game.close();
    };
  }, [id]);
  return online?.id === id ? online : undefined;
}

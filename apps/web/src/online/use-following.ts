import { useLayoutEffect } from 'preact/hooks';

interface Follower {
  refresh(): void;
  setBackground(isHidden: boolean): void;
  close(): void;
}

/** Keeps a follower of the server in step with the network and the tab, until the screen goes. */
export function useFollowing(follower: Follower): void {
  useLayoutEffect(() => {
    // A connection can die unnoticed while the network is away or the device asleep.
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    for (const type of ['online', 'offline'])
      addEventListener(type, () => follower.refresh(), options);
    for (const type of ['visibilitychange', 'resume']) {
      document.addEventListener(type, () => follower.setBackground(document.hidden), options);
    }
    if (document.hidden) follower.setBackground(true);
    return () => {
      listeners.abort();
      follower.close();
    };
  }, []);
}

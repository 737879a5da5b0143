// What a game and a room both need of their connection to the server.
import type { OnlineState } from '@battleship/online';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { goTo } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { refusalText, words } from '../words.ts';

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

interface ConnectionStatusProps {
  state: Pick<OnlineState, 'connection'>;
  /** Shows while all is well. */
  news?: string | false;
  hasUnsent?: boolean;
  children?: ComponentChildren;
}

/** Always there, since a screen reader hears only changes. */
export function ConnectionStatus({
  state,
  news,
  hasUnsent,
  children,
}: ConnectionStatusProps): VNode {
  const { reconnecting, unsent } = words().online;
  const isCutOff = state.connection === 'reconnecting';
  return (
    <div class="connection">
      <p role="status" class={isCutOff ? 'refused' : undefined}>
        {isCutOff ? `${reconnecting} ${hasUnsent ? unsent : ''}`.trim() : news}
      </p>
      {children}
    </div>
  );
}

interface UnreachableProps {
  title: string;
  state: Pick<OnlineState, 'connection' | 'refusal'>;
  hasUnsent?: boolean;
}

/** In place of a game or a room of which the server tells nothing. */
export function Unreachable({ title, state, hasUnsent }: UnreachableProps): VNode {
  return (
    <MessageScreen title={title}>
      {state.refusal && <p class="refused">{refusalText(state.refusal)}</p>}
      <ConnectionStatus state={state} hasUnsent={hasUnsent} />
      <Button onClick={() => goTo('home')}>{words().home.newGame}</Button>
    </MessageScreen>
  );
}

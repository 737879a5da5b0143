import type { OnlineState } from '@battleship/online';
import type { VNode } from 'preact';
import { goTo } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { refusalText, words } from '../words.ts';
import { ConnectionStatus } from './status.tsx';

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

import type { OnlineRefusal, OnlineState } from '@battleship/online';
import type { OnlineSession } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { screenWords, sessionWords } from '../board/words.ts';
import { warn } from '../notices.ts';
import { route } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { observed } from '../ui/observed.ts';
import { refusalText, words } from '../words.ts';

export interface OnlineProps {
  session: OnlineSession;
}

interface ConnectionStatusProps {
  state: Pick<OnlineState, 'connection'>;
  /** Shows while all is well. */
  otherwise?: string | false;
}

/** Always there, since a screen reader hears only changes. */
export function ConnectionStatus({ state, otherwise }: ConnectionStatusProps): VNode {
  const isAway = state.connection === 'reconnecting';
  return (
    <p class="connection" role="status" data-away={isAway || undefined}>
      {isAway ? words().online.reconnecting : otherwise}
    </p>
  );
}

export function Resign({ session }: OnlineProps): VNode | null {
  const { resign, resignDetail } = words().online;
  if (!observed(session).seating.you) return null;
  return (
    <Confirm
      icon="flag"
      question={sessionWords().resignQuestion}
      detail={resignDetail}
      onConfirm={() => warnIfRefused(session.resign())}
    >
      {resign}
    </Confirm>
  );
}

/** Asks for the next game, or follows whoever has asked. */
export function Rematch({ session }: OnlineProps): VNode | null {
  const { acceptRematch, watchRematch } = words().online;
  const { you, joined, rematch } = observed(session).state;
  const [isAsking, setAsking] = useState(false);
  if (!joined || !(you || rematch)) return null;
  const ask = async (): Promise<OnlineRefusal | undefined> => {
    setAsking(true);
    const refusal = await session.rematch();
    setAsking(false);
    return refusal;
  };
  const playersLabel = isRematchOffered(session.state)
    ? acceptRematch
    : screenWords().battle.rematch;
  return (
    <Button
      look="primary"
      icon="rotate"
      unavailable={isAsking}
      onClick={() => warnIfRefused(ask())}
    >
      {you ? playersLabel : watchRematch}
    </Button>
  );
}

export function isRematchOffered({ you, rematch }: OnlineState): boolean {
  return you !== null && rematch !== undefined && rematch.by !== you;
}

/** Leaving a screen gives up its requests, which is nothing to tell the player of. */
export async function warnIfRefused(answer: Promise<OnlineRefusal | undefined>): Promise<void> {
  const from = route.peek();
  const refusal = await answer;
  if (refusal && route.peek() === from) warn(() => refusalText(refusal));
}

import type { OnlineRefusal } from '@battleship/online';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { screenWords } from '../board/words.ts';
import { warn } from '../notices.ts';
import { goTo, route } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { refusalText, words } from '../words.ts';
import type { Online } from './use-online-game.ts';

/** Always there, since a screen reader hears only changes. `otherwise` shows while all is well. */
export function ConnectionStatus({
  online,
  otherwise,
}: {
  online: Online;
  otherwise?: string | false;
}): VNode {
  const isAway = online.connection === 'reconnecting';
  return (
    <p class="connection" role="status" data-away={isAway || undefined}>
      {isAway ? words().online.reconnecting : otherwise}
    </p>
  );
}

export function Resign({ online }: { online: Online }): VNode | null {
  const { resign, resignQuestion, resignDetail } = words().online;
  const { id, game, you } = online;
  if (!you) return null;
  const send = async (): Promise<void> =>
    warnIfRefused(id, await game.send({ type: 'resign', player: you }));
  return (
    <Confirm icon="flag" question={resignQuestion} detail={resignDetail} onConfirm={send}>
      {resign}
    </Confirm>
  );
}

/** Asks for the next game, or follows whoever has asked. */
export function Rematch({ online }: { online: Online }): VNode | null {
  const { acceptRematch, watchRematch } = words().online;
  const { id, game, you, joined, rematch } = online;
  const [isAsking, setAsking] = useState(false);
  if (!joined || !(you || rematch)) return null;
  const ask = async (): Promise<void> => {
    setAsking(true);
    const next = await game.rematch();
    setAsking(false);
    if (!next.ok) warnIfRefused(id, next.refusal);
    else if (isShown(id)) goTo('online', next.value);
  };
  const playersLabel = isRematchOffered(online) ? acceptRematch : screenWords().battle.rematch;
  return (
    <Button
      look="primary"
      icon="rotate"
      unavailable={isAsking}
      onClick={rematch ? () => goTo('online', rematch.id) : ask}
    >
      {you ? playersLabel : watchRematch}
    </Button>
  );
}

export function isRematchOffered({ you, rematch }: Online): boolean {
  return you !== null && rematch !== undefined && rematch.by !== you;
}

export function warnIfRefused(id: string, refusal: OnlineRefusal | undefined): void {
  if (refusal && isShown(id)) warn(() => refusalText(refusal));
}

/** Leaving a game gives up its requests, which is nothing to tell the player of. */
function isShown(id: string): boolean {
  return route.peek().value === id;
}

import { type Move, opponentOf, replay, type Setup, viewOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { rolesFor } from '../board/roles.ts';
import type { Send } from '../board/send.ts';
import { useDraft } from '../draft/use-draft.ts';
import { Placement } from '../placement/placement.tsx';
import { WaitingForFleets } from '../placement/waiting-for-fleets.tsx';
import { onlineEntryOf, storeOnline } from '../storage/online-games.ts';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';
import { worker } from '../worker/client.ts';
import { ConnectionStatus, Resign, warnIfRefused } from './controls.tsx';
import { Invitation } from './invitation.tsx';
import type { OnlineProps } from './use-online-game.ts';

/** Both players place at once. A fleet stays in this browser until its player is ready. */
export function OnlinePlacement({ online, view }: OnlineProps): VNode {
  const { online: text } = words();
  const { id, game, you, joined } = online;
  const { player, ready } = view;
  const { rules } = view.enemy;
  const setup: Setup = { rules, dialogue: 'slagskip', seed: 0, placement: 'together' };

  // On plain HTTP no service worker keeps the script, and Random must work in flight mode too.
  useEffect(() => void worker.isLoaded().catch(() => undefined), []);

  const [moves, setMoves] = useState<readonly Move[]>(() => onlineEntryOf(id)?.draft ?? []);
  const draft = useDraft({
    setup,
    player,
    moves,
    onChange(changed) {
      setMoves(changed);
      const entry = onlineEntryOf(id);
      if (entry) storeOnline(id, { ...entry, draft: [...changed] });
    },
  });
  const drafted = useMemo(() => {
    const placed = replay({ setup, moves });
    return placed.ok ? viewOf(placed.value, player) : view;
  }, [moves]);

  const [isSent, setSent] = useState(false);
  const send: Send = async (move) => {
    if (move.type !== 'ready') return draft.send(move);
    setSent(true);
    warnIfRefused(id, await game.send({ type: 'fleet', player, ships: drafted.own.ships }));
    setSent(false);
    return undefined;
  };

  const [isInviting, setInviting] = useState(moves.length === 0);
  if (!joined && (isInviting || ready[player])) {
    return (
      <Invitation online={online} isReady={ready[player]}>
        {ready[player] ? (
          <Resign online={online} />
        ) : (
          <Button onClick={() => setInviting(false)}>{text.placeMeanwhile}</Button>
        )}
      </Invitation>
    );
  }
  // A fleet that is on its way cannot be changed.
  const isPlacing = you !== null && !ready[player] && !isSent;
  const readiness = ready[opponentOf(player)] ? text.otherIsReady : text.otherIsPlacing;
  const news = you ? (joined ? isPlacing && readiness : text.nobodyYet) : text.watching;
  const shared = {
    view: ready[player] || !you ? view : drafted,
    roles: rolesFor(you),
    notice: <ConnectionStatus online={online} otherwise={news} />,
    footer: you && (
      <div class="tools">
        {!joined && (
          <Button icon="link" onClick={() => setInviting(true)}>
            {text.invite}
          </Button>
        )}
        <Resign online={online} />
      </div>
    ),
  };
  if (!isPlacing) return <WaitingForFleets {...shared} />;
  return <Placement {...shared} {...draft} rules={rules} send={send} />;
}

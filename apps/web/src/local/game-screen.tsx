import { setupOf } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { Battle } from '../battle/battle.tsx';
import { useRetry } from '../board/use-retry.ts';
import { MemoryNote } from '../memory/memory-note.tsx';
import { opponentName, originText } from '../names.ts';
import { PassDevice } from '../placement/pass-device.tsx';
import { Placement } from '../placement/placement.tsx';
import { goTo } from '../route.ts';
import { copyLink, downloadSave } from '../saves/export.ts';
import { Button } from '../ui/button.tsx';
import { Waiting } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { start } from './start.ts';
import type { StoredSession } from './use-stored-session.ts';

/** The screen that a local game's phase calls for. */
export function LocalGameScreen(stored: StoredSession): VNode {
  const { session } = stored;
  const { view, draft, passTo, game } = observed(session);
  useRetry(session);
  const { rules, computer } = setupOf(game);
  const note = computer?.level === 'expert' && <MemoryNote rules={rules} session={session} />;
  if (view.phase !== 'placement') return <LocalBattle {...stored} note={note} />;
  if (passTo) return <PassDevice player={passTo} onTaken={() => session.takeDevice()} />;
  return draft ? <Placement {...{ session, draft, rules }} footer={note} /> : <Waiting />;
}

/** The battle screen, for a game whose machine runs in this page. */
function LocalBattle({
  id,
  session,
  origin,
  note,
}: StoredSession & { note: ComponentChildren }): VNode {
  const { saves, review, home } = words();
  const { battle } = words().screens;
  const { view, game, isSpying } = observed(session);
  const setup = setupOf(game);
  // An online game may have ended in placing.
  const hasSave = view.ready[1] && view.ready[2];
  const rematch = (): Promise<void> => start(() => session.rematch());

  const reviewButton = (look?: 'quiet'): VNode => (
    <Button look={look} icon="chart" onClick={() => goTo('review', id)}>
      {review.title}
    </Button>
  );
  const actions = view.winner ? (
    <>
      {!origin.seat && (
        <Button look="primary" icon="rotate" onClick={rematch}>
          {battle.rematch}
        </Button>
      )}
      {hasSave && reviewButton()}
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </>
  ) : (
    setup.computer && (
      <Button icon="spy" pressed={isSpying} onClick={() => session.toggleSpying()}>
        {battle.spy}
      </Button>
    )
  );
  const footer = (
    <>
      <p class="tip">
        <b>{opponentName(setup.computer?.level ?? null, origin)}</b> ·{' '}
        {[originText(origin), words().rules(setup.rules)].filter(Boolean).join(' · ')}
      </p>
      {note}
      {hasSave && (
        <div class="tools">
          {!view.winner && reviewButton('quiet')}
          <Button look="quiet" icon="download" onClick={() => downloadSave(session)}>
            {saves.download}
          </Button>
          <Button look="quiet" icon="link" onClick={() => copyLink(session)}>
            {saves.copyLink}
          </Button>
        </div>
      )}
    </>
  );
  return <Battle {...{ session, actions, footer }} />;
}

import { setupOf } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { Battle } from '../battle/battle.tsx';
import { opponentName, originText } from '../names.ts';
import { goTo } from '../route.ts';
import { copyLink, downloadSave } from '../saves/export.ts';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { start } from './start.ts';
import type { StoredSession } from './use-stored-session.ts';

/** The battle screen, for a game whose machine runs in this page. */
export function LocalBattle({
  id,
  session,
  origin,
  note,
}: StoredSession & { note: ComponentChildren }): VNode {
  const { saves, review, home } = words();
  const { battle } = words().screens;
  const { view, game, isSpying } = observed(session);
  const setup = setupOf(game);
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
      {reviewButton()}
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
      <div class="tools">
        {!view.winner && reviewButton('quiet')}
        <Button look="quiet" icon="download" onClick={() => downloadSave(session)}>
          {saves.download}
        </Button>
        <Button look="quiet" icon="link" onClick={() => copyLink(session)}>
          {saves.copyLink}
        </Button>
      </div>
    </>
  );
  return <Battle {...{ session, actions, footer }} />;
}

import { play, screenViewOf, setupOf, turnOf, type View, winnerOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Battle } from '../battle/battle.tsx';
import { rolesOf } from '../board/roles.ts';
import type { Send } from '../board/send.ts';
import { screenWords } from '../board/words.ts';
import { opponentName, originText } from '../names.ts';
import { goTo } from '../route.ts';
import { rulesLine } from '../rules-text.ts';
import { copyLink, downloadSave } from '../saves/export.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';
import { advance, currentGame, type LocalGame } from './local-game.ts';
import { rematch } from './start.ts';

/** The battle screen, for a game whose machine runs in this page. */
export function LocalBattle({ local }: { local: LocalGame }): VNode {
  const { saves, review, home } = words();
  const { battle } = screenWords();
  const { id, game, seat } = local;
  const setup = setupOf(game);
  const [isSpying, setSpying] = useState(false);
  const view = useMemo(() => viewAtScreen(local, isSpying), [local, isSpying]);

  const send: Send = async (move) => {
    if (currentGame.peek() !== local) return { code: 'not-your-turn' };
    const next = play(game, move);
    if (!next.ok) return next.refusal;
    advance(local, { game: next.value });
    return undefined;
  };

  const reviewButton = (look?: 'quiet'): VNode => (
    <Button look={look} icon="chart" onClick={() => goTo('review', id)}>
      {review.title}
    </Button>
  );
  const actions = view.winner ? (
    <>
      {!seat && (
        <Button look="primary" icon="rotate" onClick={() => rematch(game)}>
          {battle.rematch}
        </Button>
      )}
      {reviewButton()}
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </>
  ) : (
    setup.computer && (
      <Button icon="spy" pressed={isSpying} onClick={() => setSpying(!isSpying)}>
        {battle.spy}
      </Button>
    )
  );
  const footer = (
    <>
      <p class="tip">
        <b>{opponentName(setup.computer?.level ?? null, local)}</b> ·{' '}
        {[originText(local), rulesLine(setup.rules)].filter(Boolean).join(' · ')}
      </p>
      <div class="tools">
        {!view.winner && reviewButton('quiet')}
        <Button look="quiet" icon="download" onClick={() => downloadSave(game)}>
          {saves.download}
        </Button>
        <Button look="quiet" icon="link" onClick={() => copyLink(game)}>
          {saves.copyLink}
        </Button>
      </div>
    </>
  );
  return (
    <Battle
      {...{ view, send, actions, footer }}
      roles={rolesOf(setup, seat)}
      hintSeed={setup.seed}
      settings={settings.value}
      onSettings={changeSettings}
    />
  );
}

/** Two people at one screen see what both know, from the side of whoever fires. */
function viewAtScreen({ game, seat }: LocalGame, isSpying: boolean): View {
  if (seat) return screenViewOf(game, seat);
  if (setupOf(game).computer) return screenViewOf(game, 1, isSpying ? 'spy' : 'own');
  return screenViewOf(game, turnOf(game) ?? winnerOf(game) ?? 1, 'public');
}

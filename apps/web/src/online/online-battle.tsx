import type { VNode } from 'preact';
import { Battle } from '../battle/battle.tsx';
import { playerWords } from '../board/words.ts';
import { goTo } from '../route.ts';
import { rulesLine } from '../rules-text.ts';
import { downloadSave } from '../saves/export.ts';
import { isStored } from '../storage/games.ts';
import { logbookIdOf } from '../storage/seats.ts';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import {
  ConnectionStatus,
  isRematchOffered,
  type OnlineProps,
  Rematch,
  Resign,
} from './controls.tsx';

/** The battle screen, for a game whose machine runs on the server. It gives no hints. */
export function OnlineBattle({ session }: OnlineProps): VNode {
  const { online: text, home, review, saves } = words();
  const { view, state, keeper } = observed(session);
  const { you, save } = state;
  const { id } = keeper.seat;
  const actions = view.winner ? (
    <>
      <Rematch session={session} />
      {isStored(logbookIdOf(id)) && (
        <Button icon="chart" onClick={() => goTo('review', logbookIdOf(id))}>
          {review.title}
        </Button>
      )}
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </>
  ) : (
    <Resign session={session} />
  );
  const footer = (
    <>
      <p class="tip">
        <b>{text.opponent}</b> · {rulesLine(view.enemy.rules)}
      </p>
      {save && (
        <Button look="quiet" icon="download" onClick={() => downloadSave(session)}>
          {saves.download}
        </Button>
      )}
    </>
  );
  const news = you ? isRematchOffered(state) && text.rematchOffered : text.watching;
  return (
    <Battle
      {...{ session, actions, footer }}
      notice={<ConnectionStatus state={state} otherwise={news} />}
    />
  );
}

/** The end of a game in which play never began, so that there is no battle to show. */
export function CalledOff({ session }: OnlineProps): VNode {
  const { online: text, home } = words();
  const {
    view: { resigned = 1 },
    seating,
    state,
  } = observed(session);
  return (
    <MessageScreen title={text.calledOff}>
      <p>{playerWords(seating, resigned).resigned}</p>
      <ConnectionStatus state={state} otherwise={isRematchOffered(state) && text.rematchOffered} />
      <Rematch session={session} />
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </MessageScreen>
  );
}

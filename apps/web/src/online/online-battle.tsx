import type { VNode } from 'preact';
import { Battle } from '../battle/battle.tsx';
import { rolesFor, roleWords } from '../board/roles.ts';
import { goTo } from '../route.ts';
import { rulesLine } from '../rules-text.ts';
import { downloadSaveText } from '../saves/export.ts';
import { isStored } from '../storage/games.ts';
import { logbookIdOf } from '../storage/online-games.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { Interlude } from '../ui/interlude.tsx';
import { words } from '../words.ts';
import { ConnectionStatus, isRematchOffered, Rematch, Resign } from './controls.tsx';
import type { OnlineProps } from './use-online-game.ts';

/** The battle screen, for a game whose machine runs on the server. It gives no hints. */
export function OnlineBattle({ online, view }: OnlineProps): VNode {
  const { online: text, home, review, saves } = words();
  const { id, game, you, save } = online;
  const actions = view.winner ? (
    <>
      <Rematch online={online} />
      {isStored(logbookIdOf(id)) && (
        <Button icon="chart" onClick={() => goTo('review', logbookIdOf(id))}>
          {review.title}
        </Button>
      )}
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </>
  ) : (
    <Resign online={online} />
  );
  const footer = (
    <>
      <p class="tip">
        <b>{text.opponent}</b> · {rulesLine(view.enemy.rules)}
      </p>
      {save && (
        <Button look="quiet" icon="download" onClick={() => downloadSaveText(save)}>
          {saves.download}
        </Button>
      )}
    </>
  );
  const news = you ? isRematchOffered(online) && text.rematchOffered : text.watching;
  return (
    <Battle
      {...{ view, actions, footer }}
      roles={rolesFor(you)}
      send={you ? (move) => game.send(move) : undefined}
      settings={settings.value}
      onSettings={changeSettings}
      notice={<ConnectionStatus online={online} otherwise={news} />}
    />
  );
}

/** The end of a game in which play never began, so that there is no battle to show. */
export function ResignedEarly({ online, view: { resigned = 1 } }: OnlineProps): VNode {
  const { online: text, home } = words();
  const role = rolesFor(online.you)[resigned];
  return (
    <Interlude title={text.calledOff}>
      <p>{roleWords(role).resigned}</p>
      <ConnectionStatus
        online={online}
        otherwise={isRematchOffered(online) && text.rematchOffered}
      />
      <Rematch online={online} />
      <Button onClick={() => goTo('home')}>{home.newGame}</Button>
    </Interlude>
  );
}

import type { VNode } from 'preact';
import { Battle } from '../battle/battle.tsx';
import { headlineOf } from '../battle/status.tsx';
import { goTo } from '../route.ts';
import { downloadSave } from '../saves/export.ts';
import { isStored } from '../storage/games.ts';
import { logbookIdOf } from '../storage/seats.ts';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import { Leave, SeatTools, WhatNext } from './controls.tsx';
import { type OnlineProps, OnlineStatus } from './status.tsx';

/** The battle screen, for a game whose machine runs on the server. It gives no hints. */
export function OnlineBattle({ session }: OnlineProps): VNode {
  const { review, saves } = words();
  const { view, state, stage, address } = observed(session);
  const logbookId = logbookIdOf(address.id);
  const actions =
    stage === 'over' ? (
      <>
        <WhatNext session={session} />
        {isStored(logbookId) && (
          <Button icon="chart" onClick={() => goTo('review', logbookId)}>
            {review.title}
          </Button>
        )}
      </>
    ) : (
      <Leave session={session} />
    );
  const footer = (
    <>
      <p class="tip">
        <b>{words().online.online}</b> · {words().rules(view.enemy.rules, state.turnSeconds)}
      </p>
      <SeatTools session={session} />
      {state.save && (
        <Button look="quiet" icon="download" onClick={() => downloadSave(session)}>
          {saves.download}
        </Button>
      )}
    </>
  );
  return <Battle {...{ session, actions, footer }} notice={<OnlineStatus session={session} />} />;
}

/** The end of a game that has no save, and so no battle to show. */
export function EndedEarly({ session }: OnlineProps): VNode {
  const { friends, online } = words();
  const { view, seating } = observed(session);
  const { ending } = view;
  const title = ending === 'withdrawn' ? friends.calledOff : headlineOf(view, seating);
  return (
    <MessageScreen title={ending ? title : online.endings.unknown}>
      <p>{words().ending(seating, view)}</p>
      <OnlineStatus session={session} />
      <div class="tools">
        <WhatNext session={session} />
      </div>
    </MessageScreen>
  );
}

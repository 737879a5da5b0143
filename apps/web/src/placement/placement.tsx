import { makeFleet, type Rules } from '@battleship/engine';
import type { Draft, Session } from '@battleship/session';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';
import { BoardStrings } from './board-strings.tsx';
import { Editor } from './editor.tsx';
import { Status } from './status.tsx';
import { useSelection } from './use-selection.ts';

interface PlacementProps {
  session: Session;
  draft: Draft;
  /** The game's rules, where a board string may be played and bring a fleet of its own. */
  rules?: Rules;
  /** Stands under the heading. */
  notice?: ComponentChildren;
  footer?: ComponentChildren;
}

/** One player lays out a fleet. */
export function Placement({ session, draft, rules, notice, footer }: PlacementProps): VNode {
  const { placement } = words().screens;
  const { view, seating } = observed(session);
  const { player, own } = view;
  const hasOwnFleet = rules !== undefined && makeFleet(own.rules.fleet) !== makeFleet(rules.fleet);
  const selecting = useSelection(view, (ships) => draft.arrange(ships));

  const tools = (
    <>
      <Button icon="dice" onClick={async () => selecting.report(await draft.placeAtRandom())}>
        {placement.random}
      </Button>
      <Button icon="undo" unavailable={!draft.canUndo} onClick={() => draft.undo()}>
        {words().shell.undo}
      </Button>
      <Button
        icon="trash"
        unavailable={own.ships.length === 0 && !hasOwnFleet}
        onClick={() => draft.clear()}
      >
        {placement.clear}
      </Button>
    </>
  );
  return (
    <div class="placement">
      <div class="banner">
        <Title>
          {seating.you ? placement.title : placement.titleFor(words().player(seating, player).name)}
        </Title>
        <p class="tip">{words().rules(own.rules)}</p>
        {notice}
      </div>
      <Editor
        view={view}
        selecting={selecting}
        status={
          <Status
            view={view}
            selecting={selecting}
            hasOwnFleet={hasOwnFleet}
            deadEnd={draft.deadEnd}
          />
        }
        tools={tools}
      >
        <div class="ready">
          <Button
            look="primary"
            unavailable={view.toPlace.length > 0}
            onClick={async () => selecting.report(await draft.ready())}
          >
            {placement.ready}
          </Button>
        </div>
        {rules && <BoardStrings view={view} draft={draft} onRefused={selecting.report} />}
        <p class="tip for-mouse">{placement.help}</p>
        <p class="tip for-touch">{placement.touchHelp}</p>
      </Editor>
      {footer && <div class="footer">{footer}</div>}
    </div>
  );
}

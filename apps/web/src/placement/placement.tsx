import { makeFleet, type Rules, type Ship, type View } from '@battleship/engine';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Roles, roleWords } from '../board/roles.ts';
import type { Send } from '../board/send.ts';
import { screenWords } from '../board/words.ts';
import { rulesLine } from '../rules-text.ts';
import { newSeed } from '../seed.ts';
import { Button } from '../ui/button.tsx';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';
import { worker } from '../worker/client.ts';
import { BoardStrings } from './board-strings.tsx';
import { Editor } from './editor.tsx';
import { Status } from './status.tsx';
import { useSelection } from './use-selection.ts';

export interface PlacementProps {
  view: View;
  roles: Roles;
  /** The game's rules. The view's have another fleet once a board string has brought one. */
  rules: Rules;
  /** Gets `arrange`, `ready`, and `bring` where that is allowed. */
  send: Send;
  /** Absent while there is nothing to undo. */
  undo?(): void;
  /** Back to an empty board and the rules' own fleet. */
  clear(): void;
  /** Whether a board string may be played, with its own fleet and damage. */
  canBring?: boolean;
  /** Stands under the heading. */
  notice?: ComponentChildren;
  footer?: ComponentChildren;
}

/** One player lays out a fleet. */
export function Placement(props: PlacementProps): VNode {
  const { view, roles, rules, send, undo, clear, canBring, notice, footer } = props;
  const { placement } = screenWords();
  const { player, own } = view;
  const isWhole = view.toPlace.length === 0;
  const hasOwnFleet = makeFleet(own.rules.fleet) !== makeFleet(rules.fleet);
  const shown = useRef(view);
  shown.current = view;

  const arrange = async (ships: readonly Ship[]): Promise<void> => {
    // Without their letters, so that the engine gives neighbours different ones.
    const hulls = ships.map(({ letter: _, ...hull }) => hull);
    selecting.report(await send({ type: 'arrange', player, ships: hulls }));
  };
  const selecting = useSelection(view, arrange);
  /** Places the ships that are left. With none left, or no room for them, it starts afresh. */
  const placeAtRandom = async (): Promise<void> => {
    const seed = newSeed();
    const rest = isWhole ? undefined : await worker.scatter(own.rules, own.ships, seed);
    const fleet = rest?.ok ? rest : await worker.scatter(own.rules, [], seed);
    if (!fleet.ok) selecting.report(fleet.refusal);
    else if (shown.current.own.ships === own.ships) await arrange(fleet.value);
  };

  const tools = (
    <>
      <Button icon="dice" onClick={placeAtRandom}>
        {placement.random}
      </Button>
      <Button icon="undo" unavailable={!undo} onClick={() => undo?.()}>
        {words().shell.undo}
      </Button>
      <Button icon="trash" unavailable={own.ships.length === 0 && !hasOwnFleet} onClick={clear}>
        {placement.clear}
      </Button>
    </>
  );
  return (
    <div class="placement">
      <div class="banner">
        <Title>
          {roles[player] === 'you'
            ? placement.title
            : placement.titleFor(roleWords(roles[player]).name)}
        </Title>
        <p class="tip">{rulesLine(own.rules)}</p>
        {notice}
      </div>
      <Editor
        view={view}
        selecting={selecting}
        status={<Status view={view} selecting={selecting} hasOwnFleet={hasOwnFleet} />}
        tools={tools}
      >
        <div class="ready">
          <Button
            look="primary"
            unavailable={!isWhole}
            onClick={async () => selecting.report(await send({ type: 'ready', player }))}
          >
            {placement.ready}
          </Button>
        </div>
        {canBring && <BoardStrings view={view} send={send} onRefused={selecting.report} />}
        <p class="tip for-mouse">{placement.help}</p>
        <p class="tip for-touch">{placement.touchHelp}</p>
      </Editor>
      {footer && <div class="footer">{footer}</div>}
    </div>
  );
}

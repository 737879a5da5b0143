import {
  boardStringOf,
  type Player,
  type Refusal,
  type Ship,
  setupOf,
  viewOf,
} from '@battleship/engine';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Match, match as seated } from '../match/match.ts';
import { newSeed } from '../match/start.ts';
import { rulesLine } from '../names.ts';
import { warn } from '../notices.ts';
import { copy } from '../saves/share.ts';
import { Button } from '../ui/button.tsx';
import { Title } from '../ui/title.tsx';
import { type Task, useTask } from '../ui/use-task.ts';
import { capitalised, words } from '../words.ts';
import { crew } from '../worker/crew.ts';
import { BoardStrings } from './board-strings.tsx';
import { Slipway } from './slipway.tsx';
import { useDraft } from './use-draft.ts';
import { usePastedBoard } from './use-pasted-board.ts';

export function Placement({ match, player }: { match: Match; player: Player }): VNode {
  const { placement, game: names } = words();
  const { game } = match;
  const view = useMemo(() => viewOf(game, player), [game, player]);
  const { rules, ships } = view.own;
  const isWhole = view.toPlace.length === 0;
  const draft = useDraft(player);
  const [showsStrings, setShowsStrings] = useState(false);

  const isDeadEnd = useTask(
    useMemo((): Task<boolean> | undefined => {
      return isWhole || ships.length === 0 ? undefined : (own) => own.isDeadEnd(rules, ships);
    }, [isWhole, rules, ships]),
  );

  const arrange = (arranged: readonly Ship[]): void => {
    // Without their letters, so that the engine gives neighbours different ones.
    const hulls = arranged.map(({ letter: _, ...hull }) => hull);
    draft.make({ type: 'arrange', player, ships: hulls });
  };
  /** Places the ships that are left. With none left, or no room for them, it starts afresh. */
  const scatter = async (): Promise<void> => {
    const rest = isWhole ? undefined : await crew.scatter(rules, ships, newSeed());
    const fleet = rest?.ok ? rest : await crew.scatter(rules, [], newSeed());
    if (!fleet.ok) complain(fleet.refusal);
    else if (seated.peek() === match) arrange(fleet.value);
  };
  const bring = async (boardString: string): Promise<Refusal | undefined> => {
    const board = await crew.readBoard(boardString);
    if (seated.peek()?.id !== match.id) return undefined;
    return board.ok ? draft.make({ type: 'bring', player, board: board.value }) : board.refusal;
  };
  usePastedBoard(async (boardString) => complain(await bring(boardString)));

  const tools = (
    <>
      <Button icon="dice" onClick={scatter}>
        {placement.random}
      </Button>
      <Button icon="undo" unavailable={!draft.canUndo} onClick={draft.undo}>
        {words().shell.undo}
      </Button>
      <Button icon="trash" unavailable={ships.length === 0} onClick={draft.clear}>
        {placement.clear}
      </Button>
    </>
  );
  return (
    <div class="placement">
      <div class="banner">
        <Title>
          {setupOf(game).computer ? placement.title : placement.titleFor(names.players[player])}
        </Title>
        <p class="tip">{rulesLine(rules)}</p>
      </div>
      <Slipway view={view} isDeadEnd={isDeadEnd === true} onArrange={arrange} tools={tools}>
        <Button
          look="primary"
          unavailable={!isWhole}
          onClick={() => draft.make({ type: 'ready', player })}
        >
          {placement.ready}
        </Button>
        <div class="tools">
          <Button look="quiet" icon="open" onClick={() => setShowsStrings(true)}>
            {placement.useString}
          </Button>
          <Button
            look="quiet"
            icon="copy"
            unavailable={ships.length === 0}
            onClick={() => copy(boardStringOf(game, player))}
          >
            {placement.copyString}
          </Button>
        </div>
        <p class="tip">{placement.help}</p>
      </Slipway>
      {showsStrings && (
        <BoardStrings rules={rules} onBring={bring} onClose={() => setShowsStrings(false)} />
      )}
    </div>
  );
}

function complain(refusal: Refusal | undefined): void {
  if (refusal) warn(({ reason }) => `${capitalised(reason(refusal))}.`);
}

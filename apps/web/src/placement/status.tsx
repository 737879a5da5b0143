import { cellsOf, indexOf, type Refusal, type View } from '@battleship/engine';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { screenWords, shipName } from '../board/words.ts';
import { cellName, sizeName } from '../names.ts';
import { refusalText, words } from '../words.ts';
import { type Task, useTask } from '../worker/use-task.ts';
import type { Selecting } from './use-selection.ts';

interface StatusProps {
  view: View;
  selecting: Selecting;
  /** Whether a board string has brought another fleet than the rules'. */
  hasOwnFleet: boolean;
}

/** What stands in the way, or else the preview in words, or else what to do next. */
export function Status({ view, selecting, hasOwnFleet }: StatusProps): VNode {
  const { placement } = screenWords();
  const { problem, preview, selection } = selecting;
  const deadEnd = useDeadEnd(view);
  const refusal = problem ?? preview?.refusal;
  const obstacles = [
    refusal === 'dropped-outside' ? placement.droppedOutside : refusal && refusalText(refusal),
    !selection?.from && deadEnd && placement.deadEnd(words().reason(deadEnd)),
  ].filter(Boolean);
  return (
    <p class={obstacles.length > 0 ? 'verdict refused' : 'verdict'} role="status">
      {obstacles.join(' ') || nextStepOf({ view, selecting, hasOwnFleet })}
    </p>
  );
}

function nextStepOf({ view: { own }, selecting, hasOwnFleet }: StatusProps): string {
  const { placement } = screenWords();
  const { selection, preview } = selecting;
  const { fleet } = own.rules;
  if (!selection) {
    return hasOwnFleet ? placement.ownFleet(fleet.map(sizeName).join(', ')) : placement.allPlaced;
  }
  const { size, direction, from } = selection;
  const name = shipName(fleet, size);
  const ship = `${name}, ${placement.directions[direction]}`;
  if (preview) return placement.fits(ship, cellName(preview.ship));
  if (!from) return placement.inHand(ship);
  const isDamaged = cellsOf(from).some((at) => own.marks[indexOf(own.rules, at)] !== 'unknown');
  return `${placement.selected(name, cellName(from))} ${isDamaged ? placement.repairs : ''}`.trim();
}

/** Why the ships that are left cannot be placed, once the worker has proved that they cannot. */
function useDeadEnd({ own: { rules, ships }, toPlace }: View): Refusal | undefined {
  const isStarted = toPlace.length > 0 && ships.length > 0;
  return useTask(
    useMemo((): Task<Refusal | undefined> | undefined => {
      return isStarted ? (worker) => worker.deadEnd(rules, ships) : undefined;
    }, [isStarted, rules, ships]),
  );
}

import { cellsOf, indexOf, type Refusal, type View } from '@battleship/engine';
import { sizeName } from '@battleship/messages';
import { cellName } from '@battleship/session';
import type { VNode } from 'preact';
import { shipName } from '../names.ts';
import { refusalText, words } from '../words.ts';
import type { Selecting } from './use-selection.ts';

interface StatusProps {
  view: View;
  selecting: Selecting;
  /** Whether a board string has brought another fleet than the rules'. */
  hasOwnFleet: boolean;
  deadEnd?: Refusal;
}

/** What stands in the way, or else the preview in words, or else what to do next. */
export function Status({ view, selecting, hasOwnFleet, deadEnd }: StatusProps): VNode {
  const { placement } = words().screens;
  const { problem, preview, selection } = selecting;
  const refusal = problem ?? preview?.refusal;
  const obstacles = [
    refusal === 'dropped-outside' ? placement.droppedOutside : refusal && refusalText(refusal),
    !selection?.from && deadEnd && words().session.deadEnd(words().refusal(deadEnd)),
  ].filter(Boolean);
  return (
    <p class={obstacles.length > 0 ? 'verdict refused' : 'verdict'} role="status">
      {obstacles.join(' ') || nextStepOf({ view, selecting, hasOwnFleet })}
    </p>
  );
}

function nextStepOf({ view: { own }, selecting, hasOwnFleet }: StatusProps): string {
  const { placement } = words().screens;
  const { selection, preview } = selecting;
  const { fleet } = own.rules;
  if (!selection) {
    return hasOwnFleet
      ? placement.ownFleet(fleet.map(sizeName).join(', '))
      : words().session.allPlaced;
  }
  const { size, direction, from } = selection;
  const name = shipName(fleet, size);
  const ship = `${name}, ${placement.directions[direction]}`;
  if (preview) return placement.fits(ship, cellName(preview.ship));
  if (!from) return placement.inHand(ship);
  const isDamaged = cellsOf(from).some((at) => own.marks[indexOf(own.rules, at)] !== 'unknown');
  return `${placement.selected(name, cellName(from))} ${isDamaged ? placement.repairs : ''}`.trim();
}

import type { Hint } from '@battleship/coach';
import { type Coordinate, type Dimensions, indexOf, isSameCell } from '@battleship/engine';
import { cellName } from '@battleship/session';
import type { VNode } from 'preact';
import { words } from '../words.ts';
import { chanceText, layoutsText } from './words.ts';

/** The advised shot in one line, or that it is being worked out. */
export function adviceLine(board: Dimensions, hint: Hint | undefined): string {
  if (!hint) return words().session.workingOutHint;
  if (hint.advised.length > 1)
    return words().coach.advisedSalvo(hint.advised.map(cellName).join(', '));
  return words().coach.advised(...cellAndChance(board, hint, hint.best));
}

/** What stands behind a heat map. */
export function Advice({ board, hint }: { board: Dimensions; hint: Hint }): VNode {
  const { title, help } = words().screens.hint;
  const coach = words().coach;
  const { layouts, exact, best, expert } = hint;
  return (
    <section class="card advice" aria-labelledby="advice">
      <h2 id="advice">{title}</h2>
      <p>{help}</p>
      {!isSameCell(best, expert) && (
        <p>{coach.expertWould(...cellAndChance(board, hint, expert))}</p>
      )}
      <p class="tip">{layoutsText(layouts, exact)}</p>
    </section>
  );
}

function cellAndChance(board: Dimensions, hint: Hint, at: Coordinate): [string, string] {
  return [cellName(at), chanceText(hint.probabilities[indexOf(board, at)] ?? 0, hint.exact)];
}

import type { Mark } from '@battleship/engine';
import { shortOfCertain } from '@battleship/messages';
import type { VNode } from 'preact';
import { words } from '../words.ts';

/** Plain values only, so that a cell is redrawn only when it changes. */
interface GridCellProps {
  index: number;
  name: string;
  mark: Mark;
  isCursor: boolean;
  hasShip: boolean;
  isEmpty: boolean;
  /** Whether this board's ships are shown, so that a cell without one is known to be water. */
  isBare: boolean;
  chance?: number;
  /** From 0 for the slimmest chance on the board to 1 for the best. */
  warmth?: number;
  isAdvised: boolean;
  isAim: boolean;
  isMarked: boolean;
}

export function GridCell(cell: GridCellProps): VNode {
  const { index, mark, isCursor, hasShip, isEmpty, chance, warmth, isAdvised } = cell;
  return (
    // biome-ignore lint/a11y/useSemanticElements: see the board
    <div
      role="gridcell"
      tabIndex={isCursor ? 0 : -1}
      aria-label={labelOf(cell)}
      data-index={index}
      data-mark={mark}
      data-ship={hasShip || undefined}
      data-empty={isEmpty || undefined}
      data-advised={isAdvised || undefined}
      data-marked={cell.isMarked || undefined}
      data-aim={cell.isAim || cell.isMarked || undefined}
    >
      {chance ? (
        <span class="heat" style={{ '--warmth': warmth }}>
          {Math.round(shortOfCertain(chance) * 100)}
        </span>
      ) : null}
    </div>
  );
}

function labelOf(cell: GridCellProps): string {
  const { board } = words().screens;
  const parts = [cell.name, contentOf(cell)];
  if (cell.chance !== undefined) parts.push(board.chance(words().chance(cell.chance)));
  if (cell.isAdvised) parts.push(board.advised);
  if (cell.isAim) parts.push(board.aim);
  if (cell.isMarked) parts.push(board.marked);
  return parts.join(', ');
}

function contentOf({ mark, hasShip, isEmpty, isBare }: GridCellProps): string {
  const { board } = words().screens;
  if (mark !== 'unknown') return words().game.results[mark];
  if (hasShip) return board.ship;
  if (isEmpty) return board.mustBeEmpty;
  return isBare ? board.water : board.unknown;
}

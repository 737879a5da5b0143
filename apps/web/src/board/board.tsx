// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid over the drawing cell for cell
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
import {
  type Coordinate,
  cellsOf,
  coordinateOf,
  indexOf,
  isSameCell,
  rowsOf,
} from '@battleship/engine';
import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { cellName } from '../names.ts';
import { useGradually } from '../ui/use-gradually.ts';
import { words } from '../words.ts';
import { cursorAfter, panTo } from './cursor.ts';
import { GridCell } from './grid-cell.tsx';
import { Sea, type SeaProps } from './sea.tsx';

const CELLS_AT_ONCE = 100;

/** The chance of a ship in each cell, in reading order, and the shot to take. */
export interface Heat {
  readonly probabilities: ArrayLike<number>;
  readonly best: Coordinate;
}

interface BoardProps extends SeaProps {
  label: string;
  /** Cells to hatch, because no ship can be there. */
  empty?: readonly Coordinate[];
  heat?: Heat;
  /** In a replay, where the next shot falls. */
  aim?: Coordinate;
  gridRef?: RefObject<HTMLDivElement | null>;
  /** A click, a tap, Enter or Space. Without it the board can only be read. */
  onPick?(at: Coordinate, event: Event): void;
  /** The pointer or the focus is over this cell, or the pointer has left. */
  onPoint?(at: Coordinate | undefined): void;
  onPress?(at: Coordinate, event: PointerEvent): void;
}

/** The one board of the app: a drawing, under a grid that takes the input and speaks. */
export function Board(props: BoardProps): VNode {
  const { label, chart, ships = [], empty = [], heat, onPick, onPoint, onPress } = props;
  const { rules, marks } = chart;
  const ownRef = useRef<HTMLDivElement>(null);
  const grid = props.gridRef ?? ownRef;
  const [cursor, setCursor] = useState(0);
  // The cells are see-through, so nobody sees those of a large board arrive over a few frames.
  const drawnRows = useGradually(rules.rows, Math.floor(CELLS_AT_ONCE / rules.columns));

  const elementAt = (at: Coordinate): HTMLElement | undefined =>
    grid.current?.children[at.row]?.children[at.column] as HTMLElement | undefined;
  const atCell =
    <E extends Event>(handle?: (at: Coordinate, event: E) => void) =>
    (event: E): void => {
      const cell = (event.target as Element).closest<HTMLElement>('[data-index]');
      if (cell) handle?.(coordinateOf(rules, Number(cell.dataset.index)), event);
    };
  const onKey = (at: Coordinate, event: KeyboardEvent): void => {
    const next = event.altKey || event.metaKey ? undefined : cursorAfter(rules, at, event);
    const picks = event.key === 'Enter' || event.key === ' ';
    if (next || picks) event.preventDefault();
    if (next) elementAt(next)?.focus();
    // A key held down would fire again as soon as the turn came back.
    if (picks && !event.repeat) onPick?.(at, event);
  };
  const onFocus = (at: Coordinate): void => {
    setCursor(indexOf(rules, at));
    onPoint?.(at);
  };

  const notable = props.aim ?? heat?.best ?? chart.shots.at(-1)?.at;
  const notableIndex = notable && indexOf(rules, notable);
  useEffect(() => panTo(notable && elementAt(notable)), [notableIndex, drawnRows]);
  // Tab then leads straight to the advised cell.
  useEffect(() => {
    if (heat && !grid.current?.contains(document.activeElement))
      setCursor(indexOf(rules, heat.best));
  }, [heat]);

  const indexesOf = (cells: readonly Coordinate[]): Set<number> =>
    new Set(cells.map((at) => indexOf(rules, at)));
  const [shipCells, emptyCells] = [indexesOf(ships.flatMap(cellsOf)), indexesOf(empty)];
  const peak = Math.max(...marks.map((mark, index) => chanceAt(heat, mark, index) ?? 0));
  const cells = marks.slice(0, drawnRows * rules.columns).map((mark, index) => {
    const at = coordinateOf(rules, index);
    const chance = chanceAt(heat, mark, index);
    return (
      <GridCell
        key={index}
        index={index}
        name={cellName(at)}
        mark={mark}
        isCursor={index === cursor}
        hasShip={shipCells.has(index)}
        isEmpty={emptyCells.has(index)}
        isBare={props.ships !== undefined}
        chance={chance}
        warmth={chance && chance / peak}
        isAim={props.aim !== undefined && isSameCell(at, props.aim)}
        isAdvised={heat !== undefined && isSameCell(at, heat.best)}
      />
    );
  });

  return (
    <Sea {...props}>
      <div
        ref={grid}
        role="grid"
        aria-label={label}
        aria-description={words().board.keys}
        aria-readonly={!onPick}
        onClick={atCell(onPick)}
        onKeyDown={atCell(onKey)}
        onFocusIn={atCell(onFocus)}
        onPointerOver={atCell(onPoint)}
        onPointerDown={atCell(onPress)}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint?.(undefined)}
      >
        {rowsOf({ ...rules, rows: drawnRows }, cells).map((row, index) => (
          <div key={index} role="row">
            {row}
          </div>
        ))}
      </div>
    </Sea>
  );
}

function chanceAt(heat: Heat | undefined, mark: string, index: number): number | undefined {
  return mark === 'unknown' ? heat?.probabilities[index] : undefined;
}

// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid over the drawing cell for cell
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
import { type Coordinate, cellsOf, coordinateOf, indexOf, rowsOf } from '@battleship/engine';
import { cellName } from '@battleship/session';
import type { RefObject, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useGradually } from '../ui/use-window.ts';
import { words } from '../words.ts';
import { GridCell } from './grid-cell.tsx';
import { Sea, type SeaProps } from './sea.tsx';
import { type GridInput, useGrid } from './use-grid.ts';

const CELLS_AT_ONCE = 100;

/** The chance of a ship in each cell, in reading order, and the shot to take. */
export interface Heat {
  readonly probabilities: ArrayLike<number>;
  readonly best: Coordinate;
  /** All the shots to take, where there are several. */
  readonly advised?: readonly Coordinate[];
}

interface BoardProps extends SeaProps, GridInput {
  label: string;
  /** Cells to hatch, because no ship can be there. */
  empty?: readonly Coordinate[];
  heat?: Heat;
  /** In a replay, where the next shots fall. */
  aim?: readonly Coordinate[];
  /** The cells chosen for a salvo, on a board that takes one. */
  marked?: readonly Coordinate[];
  gridRef?: RefObject<HTMLDivElement | null>;
}

/** The one board of the app: a drawing, under a grid that takes the input and speaks. */
export function Board(props: BoardProps): VNode {
  const { label, chart, ships = [], empty, heat, aim, marked, onPick } = props;
  const { board, salvo } = words().screens;
  const { rules, marks } = chart;
  const ownRef = useRef<HTMLDivElement>(null);
  const grid = props.gridRef ?? ownRef;
  // The cells are see-through, so nobody sees those of a large board arrive over a few frames.
  const drawnRows = useGradually(rules.rows, Math.floor(CELLS_AT_ONCE / rules.columns));

  const heated = useGradually(heat ? marks.length : 0, CELLS_AT_ONCE, heat);

  const notable = aim?.[0] ?? heat?.best ?? chart.shots.at(-1)?.at;
  const { cursor, handlers } = useGrid(grid, rules, props, {
    start: heat?.best,
    inView: drawnRows === rules.rows ? notable : undefined,
  });

  const indexesOf = (cells: readonly Coordinate[] = []): Set<number> =>
    new Set(cells.map((at) => indexOf(rules, at)));
  const [shipCells, emptyCells] = [indexesOf(ships.flatMap(cellsOf)), indexesOf(empty)];
  const [aimCells, markedCells] = [indexesOf(aim), indexesOf(marked)];
  const advisedCells = indexesOf(heat && (heat.advised ?? [heat.best]));
  const chances = marks.flatMap((mark, index) => chanceAt(heat, mark, index) || []);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  const cells = marks.slice(0, drawnRows * rules.columns).map((mark, index) => {
    const chance = index < heated ? chanceAt(heat, mark, index) : undefined;
    return (
      <GridCell
        key={index}
        index={index}
        name={cellName(coordinateOf(rules, index))}
        mark={mark}
        isCursor={index === cursor}
        hasShip={shipCells.has(index)}
        isEmpty={emptyCells.has(index)}
        isBare={props.ships !== undefined}
        chance={chance}
        warmth={chance && (most - least < 1e-9 ? 1 : (chance - least) / (most - least))}
        isAim={aimCells.has(index)}
        isMarked={markedCells.has(index)}
        isAdvised={advisedCells.has(index)}
      />
    );
  });

  return (
    <>
      <Sea {...props}>
        <div
          ref={grid}
          role="grid"
          aria-label={label}
          aria-description={marked ? `${board.keys} ${salvo.keys}` : board.keys}
          aria-readonly={!onPick}
          {...handlers}
        >
          {rowsOf({ ...rules, rows: drawnRows }, cells).map((row, index) => (
            <div key={index} role="row">
              {row}
            </div>
          ))}
        </div>
      </Sea>
      <p class="pan-tip tip" aria-hidden="true">
        {board.pan}
      </p>
    </>
  );
}

function chanceAt(heat: Heat | undefined, mark: string, index: number): number | undefined {
  return mark === 'unknown' ? heat?.probabilities[index] : undefined;
}

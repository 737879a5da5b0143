import { type Coordinate, coordinateOf, type Dimensions } from '@battleship/engine';

/** Where a key moves the focus in a grid, as in the ARIA authoring practices. */
export function cursorAfter(
  { rows, columns }: Dimensions,
  { row, column }: Coordinate,
  { key, ctrlKey }: KeyboardEvent,
): Coordinate | undefined {
  const [bottom, right] = [rows - 1, columns - 1];
  const moves: Record<string, Coordinate> = {
    ArrowUp: { row: Math.max(row - 1, 0), column },
    ArrowDown: { row: Math.min(row + 1, bottom), column },
    ArrowLeft: { row, column: Math.max(column - 1, 0) },
    ArrowRight: { row, column: Math.min(column + 1, right) },
    Home: { row: ctrlKey ? 0 : row, column: 0 },
    End: { row: ctrlKey ? bottom : row, column: right },
    PageUp: { row: 0, column },
    PageDown: { row: bottom, column },
  };
  return moves[key];
}

/** The cell that an element is, or lies in. */
export function cellOf(board: Dimensions, element: Element | null): Coordinate | undefined {
  const cell = element?.closest<HTMLElement>('[data-index]');
  return cell ? coordinateOf(board, Number(cell.dataset.index)) : undefined;
}

/** Moves the focus to the cell of a grid that Tab would reach. */
export function focusGrid(grid: Element | null): void {
  grid?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
}

/** Pans a board that is larger than its place, and leaves the page where it is. */
export function panTo(cell: Element | undefined): void {
  const board = cell?.closest('.board');
  if (!cell || !board) return;
  const [box, view] = [cell.getBoundingClientRect(), board.getBoundingClientRect()];
  // A cell's breadth at the near edge lies under a ruler.
  const shift = (at: number, from: number, length: number): number =>
    at < from + box.width || at + box.width > from + length ? at - from - length / 2 : 0;
  board.scrollBy(shift(box.x, view.x, view.width), shift(box.y, view.y, view.height));
}

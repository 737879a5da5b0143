import type { Coordinate } from '@battleship/engine';
import type { BoardPanel } from '../page.ts';
import type { Size } from '../terminal/terminal.ts';
import { LINES_AROUND, MARGIN, type Viewport, widthOf } from './board.ts';

/** A cell's width on the active board and on the other, from the roomiest down. */
const CELL_WIDTHS = [
  [3, 3],
  [3, 2],
  [2, 2],
  [2, 1],
] as const;
const NARROWEST_ACTIVE = 2;
export const GAP = 3;

/** Fits boards side by side. What is still too large scrolls, and stays where it was scrolled to. */
export class BoardLayout {
  /** The top left cell in view, by the board's title. */
  readonly #corners = new Map<string, Coordinate>();

  /** The boards that are shown, with places counted from the area's top left. */
  arrange(boards: readonly BoardPanel[], area: Size): { panel: BoardPanel; viewport: Viewport }[] {
    let x = 0;
    return withCellWidths(boards, area.width).map(({ panel, cellWidth }) => {
      const { rules } = panel.chart;
      const rows = Math.min(rules.rows, area.height - LINES_AROUND);
      const columns = Math.min(rules.columns, Math.floor((area.width - MARGIN - 1) / cellWidth));
      const before = this.#corners.get(panel.title) ?? { row: 0, column: 0 };
      const focus = panel.aim ?? panel.recent?.at(-1) ?? before;
      const extent = panel.held?.ship ?? { rows: 1, columns: 1 };
      const corner = {
        row: scrolled(before.row, rows, rules.rows, focus.row, extent.rows),
        column: scrolled(before.column, columns, rules.columns, focus.column, extent.columns),
      };
      this.#corners.set(panel.title, corner);
      const viewport = { ...corner, rows, columns, x, y: 0, cellWidth };
      x += panelWidth(panel, cellWidth) + GAP;
      return { panel, viewport };
    });
  }
}

/** A tiny board is as wide as its words. */
export function panelWidth({ chart, title }: BoardPanel, cellWidth: number): number {
  return Math.max(widthOf(chart.rules.columns, cellWidth), MARGIN + Math.max(title.length, 18));
}

export function fitsWhole(panel: BoardPanel, width: number): boolean {
  return panelWidth(panel, NARROWEST_ACTIVE) <= width;
}

function withCellWidths(
  boards: readonly BoardPanel[],
  width: number,
): { panel: BoardPanel; cellWidth: number }[] {
  const choices = [boards, boards.filter(({ isActive }) => isActive)].flatMap((shown) =>
    CELL_WIDTHS.map(([active, other]) =>
      shown.map((panel) => ({ panel, cellWidth: panel.isActive ? active : other })),
    ),
  );
  const fits = (choice: (typeof choices)[number]): boolean =>
    choice.reduce((sum, { panel, cellWidth }) => sum + panelWidth(panel, cellWidth) + GAP, -GAP) <=
    width;
  return choices.find(fits) ?? choices.at(-1) ?? [];
}

/** The first line in view after the least scrolling that shows the focus, its start above all. */
function scrolled(
  first: number,
  shown: number,
  all: number,
  focus: number,
  length: number,
): number {
  const showingEnd = Math.max(first, focus + length - shown);
  return Math.max(0, Math.min(showingEnd, focus, all - shown));
}

import {
  type Coordinate,
  columnLetter,
  covers,
  type Dimensions,
  indexOf,
  isSameCell,
} from '@battleship/engine';
import { shortOfCertain } from '@battleship/messages';
import type { BoardPanel } from '../page.ts';
import type { Canvas } from './canvas.ts';
import { HEAT_STYLES, STYLES, type Style } from './styles.ts';

/** Where a board is drawn, and the part of it that is in view. */
export interface Viewport extends Coordinate, Dimensions {
  readonly x: number;
  readonly y: number;
  readonly cellWidth: number;
}

/** The room for the row numbers. */
export const MARGIN = 3;
/** The title, the column letters and the caption. */
export const LINES_AROUND = 3;

/** Every state has its own character, so that nothing is told by colour alone. */
const SYMBOLS = {
  unknown: '·',
  miss: 'o',
  hit: 'X',
  sunk: '#',
  ship: '■',
  held: '□',
  misplaced: '!',
  marked: '+',
} as const;
const SHADES = ['.', '░', '▒', '▓', '█'];

/** With a column to spare on the right, for a bracket or a sign that there is more. */
export function widthOf(columns: number, cellWidth: number): number {
  return MARGIN + columns * cellWidth + 1;
}

export function drawBoard(canvas: Canvas, panel: BoardPanel, viewport: Viewport): void {
  const { x, y, rows, columns, cellWidth } = viewport;
  canvas.write(x + MARGIN, y, panel.title, panel.isActive ? STYLES.strong : STYLES.plain);
  drawAxes(canvas, panel, viewport);

  const chances =
    panel.heat?.filter((chance, index) => chance > 0 && panel.chart.marks[index] === 'unknown') ??
    [];
  const range = [Math.min(...chances), Math.max(...chances)] as const;
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const [down, across] = [Math.floor(index / columns), index % columns];
    const at = { row: viewport.row + down, column: viewport.column + across };
    const left = x + MARGIN + across * cellWidth;
    return { at, left, top: y + 2 + down, ...lookOf(panel, at, range, cellWidth) };
  });
  for (const { at, left, top, text, style } of cells) {
    const padded = (text.length < cellWidth ? ` ${text}` : text).padEnd(cellWidth);
    canvas.write(left, top, padded, style, () => panel.onClick?.(at));
  }

  // Brackets may reach into a neighbour's padding, so they come last.
  const bracket = (target: Coordinate, [open, close]: string, style?: Style): void => {
    const cell = cells.find(({ at }) => isSameCell(at, target));
    if (!cell || cellWidth === 1) return;
    const left = cell.text.length < cellWidth ? cell.left : cell.left - 1;
    canvas.write(left, cell.top, open + cell.text + close, style);
  };
  for (const at of panel.recent ?? []) bracket(at, '()');
  if (panel.aim) bracket(panel.aim, '[]', panel.held ? undefined : STYLES.aim);

  const room = widthOf(columns, cellWidth) - MARGIN;
  const caption = panel.captions?.find(({ length }) => length <= room) ?? panel.captions?.at(-1);
  if (caption) {
    const shown = caption.length > room ? `${caption.slice(0, room - 1)}…` : caption;
    canvas.write(x + MARGIN, y + 2 + rows, shown);
  }
}

function drawAxes(canvas: Canvas, { chart, aim }: BoardPanel, viewport: Viewport): void {
  const { x, y, row, column, rows, columns, cellWidth } = viewport;
  const styleFor = (isAimed: boolean): Style => (isAimed ? STYLES.strong : STYLES.faint);
  for (let across = 0; across < columns; across++) {
    const left = x + MARGIN + across * cellWidth + Math.min(1, cellWidth - 1);
    const letter = columnLetter(column + across).toUpperCase();
    canvas.write(left, y + 1, letter, styleFor(aim?.column === column + across));
  }
  for (let down = 0; down < rows; down++) {
    const number = `${row + down + 1}`.padStart(2);
    canvas.write(x, y + 2 + down, number, styleFor(aim?.row === row + down));
  }

  const right = x + MARGIN + columns * cellWidth;
  if (row > 0) canvas.write(x + 1, y + 1, '↑');
  if (row + rows < chart.rules.rows) canvas.write(x + 1, y + 2 + rows, '↓');
  if (column > 0) canvas.write(x + 2, y + 1, '←');
  if (column + columns < chart.rules.columns) canvas.write(right, y + 1, '→');
}

function lookOf(
  panel: BoardPanel,
  at: Coordinate,
  [least, most]: readonly [number, number],
  cellWidth: number,
): { text: string; style: Style } {
  const state = stateOf(panel, at);
  const chance = panel.heat?.[indexOf(panel.chart.rules, at)];
  if (state !== 'unknown' || !chance) return { text: SYMBOLS[state], style: STYLES[state] };
  const share = most > least ? (chance - least) / (most - least) : 1;
  const heat = Math.round((HEAT_STYLES.length - 1) * share);
  const percent = `${Math.round(100 * shortOfCertain(chance, 0.01))}`;
  return {
    text: cellWidth > 2 && !panel.isShaded ? percent : (SHADES[heat] as string),
    style: HEAT_STYLES[heat] as Style,
  };
}

function stateOf({ chart, ships, held, marked }: BoardPanel, at: Coordinate): keyof typeof SYMBOLS {
  if (held && covers(held.ship, at)) return held.fits ? 'held' : 'misplaced';
  if (marked?.some((cell) => isSameCell(cell, at))) return 'marked';
  const mark = chart.marks[indexOf(chart.rules, at)] ?? 'unknown';
  return mark === 'unknown' && ships.some((ship) => covers(ship, at)) ? 'ship' : mark;
}

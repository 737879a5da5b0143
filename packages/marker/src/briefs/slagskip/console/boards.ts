import { CELLS, type Cell, SIZE } from '../levels.ts';

/** A board as it was printed. */
export interface PrintedBoard {
  /** A character for each cell: `~` until fired at, `.` for a miss, and any other for a hit. */
  readonly cells: string;
  /** Where its last row ends in the output. */
  readonly end: number;
}

const CELL = String.raw`[^\s\d|_=+-]`;
/** Ten cells at the end of a line, with or without a frame, spaces and a row's number. */
const ROW = new RegExp(
  String.raw`(?:^|[\s|:>\d])((?:${CELL}[ |]{1,3}){9}${CELL}|[~.A-Z]{10})[ \t|\d]*\n$`,
);
const COLUMN_LETTERS = 'ABCDEFGHIJ';
/** A frame may have a line between two rows. */
const RULE = /^[\s|_=+-]*$/;
const MAX_LINE = 200;

/** The boards in some output, and the lines that are no part of one. */
export function readBoards(output: string): { boards: PrintedBoard[]; text: string } {
  const boards: PrintedBoard[] = [];
  let [cells, text, end] = ['', '', 0];
  for (const line of output.split(/(?<=\n)/)) {
    end += line.length;
    const row = ROW.exec(line.slice(-MAX_LINE))?.[1]?.replace(/[ |]/g, '');
    if (row && row.toUpperCase() !== COLUMN_LETTERS) cells += row;
    else if (!RULE.test(line)) [cells, text] = ['', text + line];
    if (cells.length < CELLS.length) continue;
    boards.push({ cells, end });
    cells = '';
  }
  return { boards, text };
}

export function lastBoardIn(output: string): PrintedBoard | undefined {
  return readBoards(output).boards.at(-1);
}

export function firedOn(cells: string): Cell[] {
  return CELLS.filter((cell) => cells[cell] !== '~');
}

export function hitsOn(cells: string): Cell[] {
  return firedOn(cells).filter((cell) => cells[cell] !== '.');
}

/** As the brief suggests. */
export function drawBoard(cells: readonly string[]): string {
  const rows = Array.from({ length: SIZE }, (_, row) => cells.slice(SIZE * row, SIZE * (row + 1)));
  return rows.map((row) => `| ${row.join(' ')} |`).join('\n');
}

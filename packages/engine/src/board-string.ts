import { coordinateOf, MAX_SIDE } from './grid.ts';
import type { Layout } from './placement.ts';
import type { Refusal } from './refusal.ts';
import { accept, type Result, refuse } from './result.ts';
import { type Contact, checkDimensions } from './rules.ts';
import { splitIntoShips } from './split.ts';

/** Ten times the largest board, which leaves room for any white space. */
export const MAX_BOARD_STRING = 4000;

const WRAPPING = /^[\s"'`‘’“”«»]+|[\s"'`‘’“”«»]+$/g;
const ROW_BREAK = /[|\r\n]/;
const JAVA_LITERAL = /^\s*(?:\w[\w\s]*=\s*)?("[^"\n]*"(?:\s*\+\s*"[^"\n]*")*)\s*(?:;\s*)?$/;
const BLANK_CELL = /\| *\||^\t+\S\t|\t$/m;
const NOT_A_CELL = /[^.A-Za-z]/u;

export function parseLayout(boardString: string, contact: Contact = 'any'): Result<Layout> {
  if (boardString.length > MAX_BOARD_STRING) {
    return refuse({ code: 'board-string-too-long', limit: MAX_BOARD_STRING });
  }
  const rows = readRows(withoutJava(boardString).replace(WRAPPING, '').replaceAll('~', '.'));
  if (!rows.ok) return rows;

  const size = { rows: rows.value.length, columns: rows.value[0]?.length ?? 0 };
  const cells = rows.value.join('');
  const refusal = checkDimensions(size) ?? checkCells(cells, BLANK_CELL.test(boardString));
  if (refusal) return refuse(refusal);
  return accept({
    ...size,
    ships: splitIntoShips(size, cells.toUpperCase(), contact),
    damage: [...cells.matchAll(/[a-z]/g)].map(({ index }) => coordinateOf(size, index)),
  });
}

/** A square is one line, as in the brief. A lone row keeps its `|`, or it might read as a square. */
export function joinRows(rows: readonly string[]): string {
  if (rows.length === rows[0]?.length) return rows.join('');
  return rows.length === 1 ? `${rows[0]}|` : rows.join('|');
}

/** A Java literal's value. Where that is no square, pieces of a row's length are its rows. */
function withoutJava(text: string): string {
  const pieces = JAVA_LITERAL.exec(text)?.[1]?.match(/"[^"]*"/g);
  if (!pieces) return text;
  const values = pieces.map((piece) => piece.slice(1, -1).replace(/\\[rn]/g, '\n'));
  const value = values.join('');
  const areRows = values.every(({ length }) => length === values[0]?.length && length <= MAX_SIDE);
  return areRows && !Number.isInteger(Math.sqrt(value.length)) ? values.join('\n') : value;
}

function readRows(text: string): Result<string[]> {
  if (!ROW_BREAK.test(text)) return readSquare(withoutGaps(text));
  const lines = piecesOf(text, /[\r\n]/);
  const numbered = numberedRows(lines);
  // There `o` is a miss, which would read as a damaged ship.
  if (numbered) return readRectangle(numbered, /[^.A-Z]/u);

  // Bars part the cells only where lines part the rows: on one line, `X|X|.` is a column.
  const cells = lines.map((line) => piecesOf(line, /\|/));
  const barsPartCells = lines.length > 1 && cells.flat().every((cell) => cell.length === 1);
  return readRectangle(
    barsPartCells ? cells.map((row) => row.join('')) : cells.flat().map(withoutGaps),
  );
}

function piecesOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((piece) => piece.replace(WRAPPING, ''))
    .filter((piece) => piece !== '');
}

/** Only a gap after every cell is dropped. Any other may stand for sea or end a row. */
function withoutGaps(row: string): string {
  return /^\S(\s+\S)+$/.test(row) && !/\t\s*\t/.test(row) ? row.replace(/\s/g, '') : row;
}

/** The rows of a board as the Italian dialogue prints it, without its axes or its list of ships. */
function numberedRows([header = '', ...lines]: readonly string[]): string[] | undefined {
  const list = lines.findIndex((line) => line.endsWith(':'));
  const rows = list < 0 ? lines : lines.slice(0, list);
  const isNumbered = rows.every((row, index) => Number(row.slice(0, 2)) === index + 1);
  const hasAxes = /(^|> +)a[b-t]*$/.test(header) && rows.length > 0 && isNumbered;
  return hasAxes ? rows.map((row) => row.slice(2)) : undefined;
}

function readSquare(line: string): Result<string[]> {
  const refusal = checkCharacters(line, NOT_A_CELL);
  if (refusal) return refuse(refusal);
  const side = Math.sqrt(line.length);
  if (side === 0) return refuse({ code: 'board-string-nothing-afloat', length: 0 });
  if (!Number.isInteger(side)) {
    return refuse({ code: 'board-string-length', length: line.length });
  }
  return accept(Array.from({ length: side }, (_, row) => line.slice(row * side, (row + 1) * side)));
}

function readRectangle(rows: string[], unknown = NOT_A_CELL): Result<string[]> {
  const expected = rows[0]?.length ?? 0;
  for (const [index, row] of rows.entries()) {
    const refusal = checkCharacters(row, unknown, index + 1);
    if (refusal) return refuse(refusal);
    if (row.length !== expected) {
      return refuse({ code: 'board-string-ragged', row: index + 1, length: row.length, expected });
    }
  }
  return accept(rows);
}

function checkCharacters(line: string, unknown: RegExp, row?: number): Refusal | undefined {
  const stray = unknown.exec(line);
  if (!stray) return undefined;
  return { code: 'board-string-character', character: stray[0], position: stray.index + 1, row };
}

/** Whoever writes no sea at all may have meant `O` or a blank for it. */
function checkCells(cells: string, hasBlanks: boolean): Refusal | undefined {
  const letters = cells.toUpperCase();
  const countOf = (letter: string): number => letters.split(letter).length - 1;
  const isMostlyO = [...new Set(letters)].every((letter) => countOf(letter) <= countOf('O'));
  if ((isMostlyO || hasBlanks) && !cells.includes('.')) return { code: 'board-string-no-sea' };
  return /[A-Z]/.test(cells)
    ? undefined
    : { code: 'board-string-nothing-afloat', length: cells.length };
}

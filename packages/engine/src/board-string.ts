import type { Layout } from './board.ts';
import { coordinateOf } from './grid.ts';
import type { Refusal } from './refusal.ts';
import { accept, type Result, refuse } from './result.ts';
import { checkDimensions } from './rules.ts';
import { splitIntoShips } from './split.ts';

/** Ten times the largest board, which leaves room for any white space. */
export const MAX_BOARD_STRING = 4000;

const WRAPPING = /^[\s"'‘’“”«»]+|[\s"'‘’“”«»]+$/g;
const ROW_BREAK = /[|\r\n]/;

export function parseLayout(boardString: string): Result<Layout> {
  if (boardString.length > MAX_BOARD_STRING) {
    return refuse({ code: 'board-string-too-long', limit: MAX_BOARD_STRING });
  }
  const rows = readRows(boardString.replace(WRAPPING, ''));
  if (!rows.ok) return rows;

  const size = { rows: rows.value.length, columns: rows.value[0]?.length ?? 0 };
  const refusal = checkDimensions(size);
  if (refusal) return refuse(refusal);

  const text = rows.value.join('');
  if (!/[A-Z]/.test(text))
    return refuse({ code: 'board-string-nothing-afloat', length: text.length });
  return accept({
    ...size,
    ships: splitIntoShips(size, text.toUpperCase()),
    damage: [...text.matchAll(/[a-z]/g)].map(({ index }) => coordinateOf(size, index)),
  });
}

/** A square is one line, as in the brief. A lone row keeps its `|`, or it might read as a square. */
export function joinRows(rows: readonly string[]): string {
  if (rows.length === rows[0]?.length) return rows.join('');
  return rows.length === 1 ? `${rows[0]}|` : rows.join('|');
}

function readRows(text: string): Result<string[]> {
  return ROW_BREAK.test(text) ? readRectangle(text) : readSquare(text);
}

function readSquare(line: string): Result<string[]> {
  const refusal = checkCharacters(line);
  if (refusal) return refuse(refusal);
  const side = Math.sqrt(line.length);
  if (side === 0) return refuse({ code: 'board-string-nothing-afloat', length: 0 });
  if (!Number.isInteger(side)) {
    return refuse({ code: 'board-string-length', length: line.length });
  }
  return accept(Array.from({ length: side }, (_, row) => line.slice(row * side, (row + 1) * side)));
}

function readRectangle(text: string): Result<string[]> {
  const rows = text
    .split(ROW_BREAK)
    .map((row) => row.replace(WRAPPING, ''))
    .filter((row) => row !== '');
  const expected = rows[0]?.length ?? 0;
  for (const [index, row] of rows.entries()) {
    const refusal = checkCharacters(row, index + 1);
    if (refusal) return refuse(refusal);
    if (row.length !== expected) {
      return refuse({ code: 'board-string-ragged', row: index + 1, length: row.length, expected });
    }
  }
  return accept(rows);
}

function checkCharacters(line: string, row?: number): Refusal | undefined {
  const stray = /[^.A-Za-z]/u.exec(line);
  if (!stray) return undefined;
  return { code: 'board-string-character', character: stray[0], position: stray.index + 1, row };
}

import { UsageError } from '../errors.ts';
import type { Adjustment } from '../report.ts';
import { WORDS } from '../words/words.ts';
import {
  columnOf,
  isFilled,
  parseDecimal,
  parseSheet,
  plainName,
  type Sheet,
  tooManyCells,
} from './spreadsheet.ts';

/** One row of a teacher's file. */
export interface NamedAdjustment extends Adjustment {
  readonly name: string;
  readonly line: number;
}

type Column = 'submission' | 'points' | 'comment';

/** Throws a `UsageError` that names any mistake. */
export function parseAdjustments(bytes: Uint8Array): NamedAdjustment[] {
  const sheet = parseSheet(bytes, (rows) =>
    rows.findIndex((cells) => isIn(cells, 'submission') && isIn(cells, 'points')),
  );
  if (!sheet) {
    throw new UsageError('the first line must name the columns: submission,points,comment');
  }
  const [nameAt, pointsAt] = [placeOf(sheet, 'submission'), placeOf(sheet, 'points')];
  const commentAt = placeOf(sheet, 'comment');
  if (commentAt < 0) refuseOtherColumns(sheet, [nameAt, pointsAt]);
  return sheet.rows.flatMap(({ line, cells }) => {
    // Our own tables put an apostrophe before what looks like a formula, such as -10%.
    const cell = (at: number): string =>
      (cells[at] ?? '').trim().replace(/(^|;)'(?=[\s"]*[=+\-@])/g, '$1');
    const [name, points, comment] = [cell(nameAt), cell(pointsAt), cell(commentAt)];
    // Such as 1,5 between commas.
    if (/^[+-]?\d+$/.test(points) && /^\d+%?$/.test(comment)) throw tooManyCells(line);
    if (points === '' && comment === '') return [];
    return { name, line, ...amountOf(points, line), comment };
  });
}

function amountOf(typed: string, line: number): Omit<Adjustment, 'comment'> {
  if (typed === '') return { points: null };
  const isShare = typed.endsWith('%');
  const number = parseDecimal(isShare ? typed.slice(0, -1) : typed);
  if (number === undefined || (isShare && Math.abs(number) > 100)) {
    throw new UsageError(
      `line ${line}: points must be a number, or a share from -100% to +100%, not "${typed.slice(0, 40)}"`,
    );
  }
  return isShare ? { points: null, percent: number } : { points: number };
}

/** A heading may be plural, in another of our languages, or end in a colon. */
function heads(cell: string, column: Column): boolean {
  const word = plainName(cell).replace(/\s*:$/, '');
  return Object.values(WORDS).some(({ gradebooks }) => gradebooks.headings[column].includes(word));
}

function isIn(cells: readonly string[], column: Column): boolean {
  return cells.some((cell) => heads(cell, column));
}

function placeOf({ header }: Sheet, column: Column): number {
  const [one, other] = header.filter((cell) => heads(cell, column));
  if (other !== undefined) {
    throw new UsageError(`both "${one}" and "${other}" could be the column "${column}". Keep one.`);
  }
  return header.findIndex((cell) => heads(cell, column));
}

/**
 * Text under an unknown heading may be comments, which must not be lost, or private notes, which
 * must not reach students. A copy of `marks.csv` is neither, and is known by its `verdict`.
 */
function refuseOtherColumns({ header, rows }: Sheet, known: readonly number[]): void {
  const other = header.find(
    (_, at) => !known.includes(at) && rows.some(({ cells }) => isFilled(cells[at] ?? '')),
  );
  if (other === undefined || columnOf(header, 'verdict') >= 0) return;
  throw new UsageError(
    `there is no column "comment". If students should read "${other.slice(0, 40)}", rename it to "comment". If not, add an empty column with that name.`,
  );
}

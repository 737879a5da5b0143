import { UsageError } from '../errors.ts';
import type { Adjustment } from '../report.ts';
import { columnOf, parseDecimal, parseSheet, tooManyCells } from './spreadsheet.ts';

/** One row of a teacher's file. */
export interface NamedAdjustment extends Adjustment {
  readonly name: string;
  readonly line: number;
}

/** Throws a `UsageError` that names any mistake. */
export function parseAdjustments(bytes: Uint8Array): NamedAdjustment[] {
  const sheet = parseSheet(bytes, ['submission']);
  const [nameAt, pointsAt, commentAt] = ['submission', 'points', 'comment'].map((name) =>
    columnOf(sheet?.header ?? [], name),
  ) as [number, number, number];
  if (!sheet || pointsAt < 0) {
    throw new UsageError('the first line must name the columns: submission,points,comment');
  }
  return sheet.rows.flatMap(({ line, cells }) => {
    const cell = (at: number): string => cells[at]?.trim() ?? '';
    const [name, typed, comment] = [cell(nameAt), cell(pointsAt), cell(commentAt)];
    const points = typed === '' ? null : parseDecimal(typed);
    if (points === undefined) {
      throw new UsageError(`line ${line}: points must be a number, not "${typed.slice(0, 40)}"`);
    }
    // Such as 1,5 between commas.
    if (/^[+-]?\d+$/.test(typed) && /^\d+$/.test(comment)) throw tooManyCells(line);
    return points === null && comment === '' ? [] : { name, line, points, comment };
  });
}

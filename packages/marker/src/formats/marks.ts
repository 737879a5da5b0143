import type { Submission } from '@battleship/programs';
import { stringify } from 'csv-stringify/sync';
import writeExcelFile from 'write-excel-file/node';
import type { Brief } from '../brief.ts';
import { countedWith, type Report } from '../report.ts';
import { printable } from './visible.ts';

/** One row of the class's table. */
export type Cells = readonly (string | number | null)[];

/** Without it Excel does not read a CSV as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

const COUNTED = ['passed', 'failed', 'not-checked'] as const;
const WIDE_COLUMNS = ['submission', 'notes', 'student'];

export function headerOf({ weights }: Brief): string[] {
  const first = ['submission', 'verdict', ...COUNTED, 'seed', 'notes'];
  return [...first, ...Object.keys(weights), 'mark', 'student', 'id'];
}

export function cellsOf(
  { name, student, id }: Pick<Submission, 'name' | 'student' | 'id'>,
  report: Report,
): Cells {
  return [
    name,
    report.verdict,
    ...COUNTED.map((status) => countedWith(report, status).length),
    report.seed,
    report.notes.join(' '),
    ...report.checks.map(({ status }) => status),
    report.mark,
    student,
    id,
  ];
}

export function makeCsv(rows: readonly Cells[]): string {
  return stringify([...rows], { cast: { string: asText }, quoted_match: /[^\w.-]/ });
}

/**
 * Spreadsheets take a cell for a formula by its first sign. The library's `escape_formulas` is not
 * enough: they skip spaces first, and an Italian one splits cells at semicolons.
 */
function asText(value: string): string {
  return printable(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}

/** Each cell has its type, so a number needs no decimal sign and a text is never a formula. */
export function makeXlsx(header: readonly string[], rows: readonly Cells[]): Promise<Buffer> {
  const sheet = [
    header.map((value) => ({ value, fontWeight: 'bold' as const })),
    ...rows.map((cells) => cells.map((it) => (typeof it === 'string' ? printable(it) : it))),
  ];
  return writeExcelFile(sheet, {
    sheet: 'marks',
    columns: header.map((name) => ({ width: WIDE_COLUMNS.includes(name) ? 40 : 14 })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }).toBuffer();
}

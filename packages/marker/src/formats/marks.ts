import type { Submission } from '@battleship/programs';
import writeExcelFile from 'write-excel-file/node';
import type { Brief } from '../brief.ts';
import { countedWith, type Report } from '../report.ts';
import { printable } from './visible.ts';

/** One row of the class's table. */
export type Cells = readonly (string | number | null)[];

const COUNTED = ['passed', 'failed', 'not-checked'] as const;
const WIDE_COLUMNS = ['submission', 'notes', 'student'];

export function headerOf({ weights }: Brief): string[] {
  const first = ['submission', 'verdict', ...COUNTED, 'seed', 'notes'];
  return [...first, ...Object.keys(weights), 'mark', 'student', 'id'];
}

export function cellsOf(
  { name, student, id }: Pick<Submission, 'name' | 'student' | 'id'>,
  report: Report,
  { weights }: Brief,
): Cells {
  // A kept report may be older than a requirement.
  const statuses = new Map(report.checks.map(({ requirement, status }) => [requirement, status]));
  return [
    name,
    report.verdict,
    ...COUNTED.map((status) => countedWith(report, status).length),
    report.seed,
    report.notes.join(' '),
    ...Object.keys(weights).map((requirement) => statuses.get(requirement) ?? null),
    report.mark,
    student,
    id,
  ].map((cell) => (typeof cell === 'string' ? printable(cell) : cell));
}

/** Each cell has its type, so a number needs no decimal sign and a text is never a formula. */
export function makeXlsx(header: readonly string[], rows: readonly Cells[]): Promise<Buffer> {
  const sheet = [
    header.map((value) => ({ value, fontWeight: 'bold' as const })),
    ...rows.map((cells) => [...cells]),
  ];
  return writeExcelFile(sheet, {
    sheet: 'marks',
    columns: header.map((name) => ({ width: WIDE_COLUMNS.includes(name) ? 40 : 14 })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }).toBuffer();
}

import { makeCsv } from '@battleship/csv';
import { columnOf, parseDecimal, plainName, type Sheet } from '../class/spreadsheet.ts';
import type { Student } from '../class/students.ts';
import { UsageError } from '../errors.ts';
import type { Grading } from './feedback.ts';
import type { HandIn, Row, Worksheet } from './worksheet.ts';

const POINTS_POSSIBLE = 'Points Possible';
/** Totals have no number, so `Final Score (2026)` with a grading period is told by its words. */
const ASSIGNMENT =
  /^(?!.*\b(?:Current|Final|Override) (?:Score|Points|Grade) \()(.*) \((\d+)\)\s*$/s;
const MAX_LISTED = 10;

/** Canvas heads its columns in English, whatever the teacher's language. */
export function findCanvasHeader(rows: readonly (readonly string[])[]): number {
  return rows.findIndex((cells) => columnOf(cells, 'ID') > 0 && columnOf(cells, 'Section') > 0);
}

/** One assignment's column in the export of Canvas's gradebook. */
export class CanvasGradebook implements Worksheet {
  readonly system = 'canvas';
  readonly decimals = 2;
  readonly hasComments = false;
  readonly maximum: number;
  readonly rows: readonly Row[];
  /** The columns that say who a student is, and then the assignment's. */
  readonly #header: readonly string[];

  constructor({ header, rows }: Sheet, column: string | undefined) {
    const [idAt, width] = [columnOf(header, 'ID'), columnOf(header, 'Section') + 1];
    const gradeAt = assignmentIn(header, column);
    const title = header[gradeAt] ?? '';
    const points = rows.find(({ cells }) => columnOf(cells, POINTS_POSSIBLE) === 0);
    this.maximum = parseDecimal(points?.cells[gradeAt] ?? '') ?? 0;
    if (this.maximum <= 0) {
      throw new UsageError(
        `"${title}" has no "${POINTS_POSSIBLE}". Give the assignment points in Canvas, and export the gradebook again.`,
      );
    }
    this.#header = [...header.slice(0, width), title];
    this.rows = rows.flatMap((row): Row | [] => {
      const cells = row.cells.map((cell) => cell.trim());
      const [id = '', grade = ''] = [cells[idAt], cells[gradeAt]];
      const name = cells.slice(0, idAt).filter(Boolean).join(', ');
      // A row without a student tells which assignments are posted by hand.
      if (row === points || name + id === '') return [];
      if (!/^\d+$/.test(id)) {
        throw new UsageError(`line ${row.line}: "${id.slice(0, 40)}" is no student's ID`);
      }
      // `N/A` is for a student without the assignment, and for all while marking is anonymous.
      const isLocked = grade === 'N/A';
      const given = isLocked || grade === '' ? undefined : (parseDecimal(grade) ?? grade);
      return { id, name, grade: given, comment: '', isLocked, cells: cells.slice(0, width) };
    });
  }

  match<T extends Student>(students: readonly T[]): Map<Row, T> {
    const byId = new Map(students.flatMap((it) => (it.layout === 'canvas' ? [[it.id, it]] : [])));
    return new Map(
      this.rows.flatMap((row) => {
        const student = byId.get(row.id);
        return student ? [[row, student]] : [];
      }),
    );
  }

  handInOf(): HandIn {
    return {};
  }

  mayBeSkipped(): boolean {
    return false;
  }

  /** Other assignments are left out, or the import would set them back to the time of the export. */
  make(changes: ReadonlyMap<Row, Grading>): string {
    const blanks = this.#header.slice(2).map(() => '');
    return makeCsv([
      this.#header,
      [POINTS_POSSIBLE, ...blanks, this.maximum],
      ...[...changes].map(([{ cells }, { grade }]) => [...cells, grade ?? '']),
    ]);
  }
}

/** The column with this title, number or whole heading. With one assignment, none need be named. */
function assignmentIn(header: readonly string[], column: string | undefined): number {
  const all = header.filter((heading) => ASSIGNMENT.test(heading));
  const isNamed = (heading: string): boolean =>
    column === undefined ||
    (ASSIGNMENT.exec(heading) ?? []).some((name) => plainName(name) === plainName(column));
  const named = all.filter(isNamed);
  const [only] = named;
  if (only !== undefined && named.length === 1) return header.indexOf(only);
  if (all.length === 0) {
    throw new UsageError('this gradebook has no assignment. Publish it, and export again.');
  }
  const choices = (only === undefined ? all : named).map((heading) => `"${heading}"`);
  const listed = choices.length > MAX_LISTED ? [...choices.slice(0, MAX_LISTED), '…'] : choices;
  const cause =
    only === undefined ? `no assignment is called "${column}"` : 'there are several assignments';
  throw new UsageError(`${cause}. Give one of these with --column: ${listed.join(', ')}`);
}

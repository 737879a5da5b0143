import { makeCsv } from '@battleship/csv';
import { columnOf, isFilled, parseDecimal, type Sheet } from '../class/spreadsheet.ts';
import type { Student } from '../class/students.ts';
import { UsageError } from '../errors.ts';
import { entityOf, escapeMarkup } from '../formats/visible.ts';
import { isDateAndTime, isoTimeOf } from './dates.ts';
import type { Grading } from './feedback.ts';
import type { HandIn, Row, Worksheet } from './worksheet.ts';

/**
 * Where things are in a worksheet, or -1. The headings are in the teacher's language, but the order
 * is always this, with the columns in brackets there only in some courses:
 *
 * identifier, [name, other identity fields], status, [three dates], [group], [marker], grade,
 * maximum, [workflow state], can be changed, handed in, [online text], graded, [comment]
 */
type Columns = Record<
  'name' | 'grade' | 'maximum' | 'canChange' | 'handedIn' | 'graded' | 'comment',
  number
>;

/** Such as `Participant 4` or `Teilnehmer/in4`. */
const IDENTIFIER = /^([^\d,;\t]+?)\s*(\d+)$/;
/** In the column "Grade can be changed". In another language, Moodle itself keeps the grade. */
const NO =
  /^(no|nei|nej|nein|non|nee|não|ne|nie|nem|nu|ei|ez|hayır|нет|ні|όχι|لا|نہیں|否|아니오)$/i;
const NEVER = '-';

/** The header is the row above the first participant. */
export function findMoodleHeader(rows: readonly (readonly string[])[]): number {
  const isParticipant = (cells: readonly string[]): boolean =>
    IDENTIFIER.test(cells[0]?.trim() ?? '') && cells.some(isTime);
  return rows.findIndex((_, at) => isParticipant(rows[at + 1] ?? []));
}

/** An assignment's grading worksheet, in any language. */
export class MoodleWorksheet implements Worksheet {
  readonly system = 'moodle';
  readonly maximum: number;
  readonly decimals: number;
  readonly hasComments: boolean;
  readonly rows: readonly Row[];
  readonly #header: readonly string[];
  readonly #at: Columns;

  constructor({ header, rows }: Sheet) {
    const table = rows.map(({ cells }) => cells.map((cell) => cell.trim()));
    const at = columnsOf(header, table);
    refuseMovedColumns(header, at);
    this.#header = header;
    this.#at = at;
    this.maximum = parseDecimal(table[0]?.[at.maximum] ?? '') ?? 0;
    this.hasComments = at.comment >= 0;
    this.decimals = table
      .flatMap((cells) => cells.slice(at.grade, at.maximum + 1))
      .reduce((most, cell) => Math.max(most, /\d\D(\d+)$/.exec(cell)?.[1]?.length ?? 0), 0);
    this.rows = table.map((cells, index) => {
      const cell = (column: number): string => cells[column] ?? '';
      const refuse = (column: number): never => {
        throw new UsageError(
          `line ${rows[index]?.line}: "${cell(column).slice(0, 40)}" does not fit the column "${header[column]}"`,
        );
      };
      const [, participant = '', id = ''] = IDENTIFIER.exec(cell(0)) ?? refuse(0);
      if (parseDecimal(cell(at.maximum)) !== this.maximum) refuse(at.maximum);
      const isGraded = cell(at.grade) !== '';
      return {
        id,
        name: cell(at.name) || participant,
        grade: isGraded ? (parseDecimal(cell(at.grade)) ?? refuse(at.grade)) : undefined,
        comment: cell(at.comment),
        isLocked: NO.test(cell(at.canChange)),
        cells,
      };
    });
  }

  /**
   * A folder in the download has a participant's name and number, or a team's. The two kinds of
   * number overlap, so a number alone is trusted only where the names cannot be compared.
   */
  match<T extends Student>(students: readonly T[]): Map<Row, T> {
    const all = students.filter(({ layout }) => layout === 'moodle');
    const byId = new Map(all.map((student) => [student.id, student]));
    const ownOf = (row: Row): T | undefined => {
      const student = byId.get(row.id);
      // Before Moodle 4.1, each member of a team has a folder called `Team-Name`.
      const isNamed = student && asInDownload(student.student).endsWith(asInDownload(row.name));
      return isNamed ? student : undefined;
    };
    const owned = new Set(this.rows.map(ownOf));
    const teamOf = this.#teamsAmong(all.filter((student) => !owned.has(student)));
    const isBlind =
      this.#at.name < 0 || all.every((it) => it.student === all[0]?.student && isOneWord(it));
    const byNumber = (row: Row): T | undefined => {
      const student = byId.get(row.id);
      return student && (isBlind || mayBeOne(student.student, row.name)) ? student : undefined;
    };
    return new Map(
      this.rows.flatMap((row) => {
        const student = ownOf(row) ?? (teamOf ?? byNumber)(row);
        return student ? [[row, student]] : [];
      }),
    );
  }

  /** The group's column is the one before the grade that names teams in the download, if any does. */
  #teamsAmong<T extends Student>(
    students: readonly T[],
  ): ((row: Row) => T | undefined) | undefined {
    const byName = new Map<string, T | undefined>();
    for (const student of students) {
      const name = asInDownload(student.student);
      byName.set(name, byName.has(name) ? undefined : student);
    }
    const groupAt = [this.#at.grade - 2, this.#at.grade - 1].find(
      (at) => at > 1 && this.rows.some(({ cells }) => byName.has(asInDownload(cells[at] ?? ''))),
    );
    if (groupAt === undefined) return undefined;
    const groups = [...new Set(this.rows.map(({ cells }) => cells[groupAt] ?? ''))];
    const names = groups.map(asInDownload);
    return ({ cells }) => {
      const name = asInDownload(cells[groupAt] ?? '');
      // `A/B` and `AB` are one name in a download, and then neither team can be told.
      return names.indexOf(name) === names.lastIndexOf(name) ? byName.get(name) : undefined;
    };
  }

  /** The status is a list, such as `Submitted for grading - 2 days 7 hours late - Graded`. */
  handInOf({ cells }: Row, { student }: Student): HandIn {
    const time = cells[this.#at.handedIn] ?? NEVER;
    if (time === NEVER) return {};
    const lateness = cells
      .slice(1, this.#at.grade)
      .filter((cell) => asInDownload(cell) !== asInDownload(student))
      .flatMap((cell) => cell.split(' - ').slice(1))
      .find((part) => /\d \p{L}/u.test(part) && !isDateAndTime(part));
    return { time, lateness };
  }

  mayBeSkipped({ cells }: Row): boolean {
    const graded = cells[this.#at.graded] ?? NEVER;
    return graded !== NEVER && isoTimeOf(graded) === undefined;
  }

  /**
   * Moodle skips a row whose grade has changed since the time in that row. The time is kept, so that
   * this check still protects a colleague's grade, and put in the form that Moodle can read.
   */
  make(changes: ReadonlyMap<Row, Grading>): string {
    const at = this.#at;
    const rows = [...changes].map(([{ cells }, { grade, comment }]) =>
      cells.map((cell, column) => {
        // Moodle reads a decimal point in every language.
        if (column === at.grade) return grade ?? '';
        if (column === at.comment) return asHtml(comment);
        if (cell === NEVER) return { verbatim: cell };
        if (column === at.graded) return isoTimeOf(cell) ?? cell;
        // Moodle's reader takes a backslash before a quote for an escape, and then refuses the file.
        return cell.replaceAll('\\', '');
      }),
    );
    return makeCsv([this.#header, ...rows], { bom: true });
  }
}

function columnsOf(header: readonly string[], table: readonly (readonly string[])[]): Columns {
  const [first = []] = table;
  const columns = header.map((_, at) => at);
  const cellsOf = (at: number): string[] => table.map((cells) => cells[at] ?? '');
  const times = columns.filter((at) => 2 * cellsOf(at).filter(isTime).length > table.length);
  const numberAt = (at: number): number | undefined => parseDecimal(first[at] ?? '');
  const maximum = columns.findLast(
    (at) =>
      (numberAt(at) ?? 0) > 0 &&
      (numberAt(at - 1) !== undefined || !isFilled(first[at - 1] ?? '')) &&
      times.some((time) => time > at && time <= at + 3),
  );
  if (maximum === undefined) {
    throw new UsageError(
      'there is no grade with a maximum beside it. The assignment must be graded in points, and the worksheet must keep its columns.',
    );
  }
  const [earlier = -1, graded = earlier, third] = times.filter((at) => at > maximum);
  if (third !== undefined) {
    throw new UsageError(
      `either "${header[graded]}" or "${header[third]}" could be the time of grading. Empty the one that is not.`,
    );
  }
  const grade = maximum - 1;
  // In blind marking the status comes second. Statuses repeat, and names seldom do.
  const kinds = new Set(cellsOf(1).map((cell) => cell.split(' - ')[0])).size;
  return {
    name: grade > 2 && 2 * kinds > table.length ? 1 : -1,
    ...{ grade, maximum, graded },
    canChange: earlier - 1 > maximum ? earlier - 1 : -1,
    handedIn: earlier < graded ? earlier : -1,
    comment: graded + 1 < header.length ? graded + 1 : -1,
  };
}

/** A column of the teacher's own could take the grade's or the comment's place unnoticed. */
function refuseMovedColumns(header: readonly string[], at: Columns): void {
  const known = { grade: ['Grade', 'Valutazione'], comment: ['Feedback comments', 'Commenti'] };
  for (const column of ['grade', 'comment'] as const) {
    const moved = known[column].find((name) => ![-1, at[column]].includes(columnOf(header, name)));
    if (moved === undefined) continue;
    throw new UsageError(
      `the column "${moved}" is not where Moodle put it. Put columns of your own last.`,
    );
  }
}

function isTime(cell: string): boolean {
  return cell.trim() === NEVER || isDateAndTime(cell);
}

/** A name without what Moodle takes out of a folder's name. It writes `&` as `amp;` in a team's. */
function asInDownload(name: string): string {
  return name
    .normalize()
    .replace(/(amp|lt|gt|quot);|[&<>"`|':\\/]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** In blind marking everyone in the download is called "Participant", in some language. */
function isOneWord({ student }: Student): boolean {
  return !student.includes(' ');
}

/** A name may have changed its order, or have lost letters to a spreadsheet. */
function mayBeOne(one: string, other: string): boolean {
  const [these = [], those = []] = [one, other].map(
    (name): string[] =>
      name
        .normalize('NFD')
        .toLowerCase()
        .match(/[a-z]{2,}/g) ?? [],
  );
  return these.length === 0 || those.length === 0 || these.some((word) => those.includes(word));
}

/** The space before each break keeps lines apart in the next download, which has no tags. */
function asHtml(lines: readonly string[]): string {
  // As entities, backslashes and the signs of formulas reach the student without upsetting a reader.
  return escapeMarkup(lines.join('\n'))
    .replace(/(?<=(^|;)[\s=+\-@]*)[=+\-@]|\\/g, entityOf)
    .replaceAll('\n', ' <br>');
}

import { createHash } from 'node:crypto';
import { labelOf, type Student } from '../class/students.ts';
import { UsageError } from '../errors.ts';
import { numberIn } from '../formats/summary.ts';
import { printable } from '../formats/visible.ts';
import type { Report } from '../report.ts';
import { type Language, WORDS } from '../words/words.ts';
import { type Grading, gradingOf, makeFeedbackZip } from './feedback.ts';
import type { HandIn, Row, Worksheet } from './worksheet.ts';
import { type Decision, decide, remember, shows, type Written } from './written.ts';

export const WORKSHEET = 'worksheet.csv';
export const FEEDBACK = 'feedback.zip';

export interface Marked extends Student {
  readonly report: Report;
  /** The student's own page. */
  page(): Uint8Array;
}

export interface Upload {
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  readonly written: Written;
  /** What the teacher is told. The last says what to upload. */
  readonly notices: readonly string[];
}

/** A row of the worksheet that has a submission. */
type Entry = Decision & { readonly row: Row; readonly student: Marked; readonly grading: Grading };

const SYSTEMS = { moodle: 'Moodle', canvas: 'Canvas' };

/** Refuses a worksheet that cannot be this class's, before any time is spent on marking. */
export function checkWorksheet(worksheet: Worksheet, students: readonly Student[]): void {
  const system = SYSTEMS[worksheet.system];
  if (!students.some(({ layout }) => layout === worksheet.system)) {
    throw new UsageError(
      `--worksheet needs a download from ${system}, with the names that ${system} gave`,
    );
  }
  if (worksheet.match(students).size === 0) {
    throw new UsageError(
      'Nobody in the download is in the worksheet. Download both from the same assignment.',
    );
  }
}

/** When each student handed in, and how late, as far as the worksheet tells. */
export function handInsOf<T extends Student>(
  worksheet: Worksheet,
  students: readonly T[],
): Map<T, HandIn> {
  const matches = [...worksheet.match(students)];
  return new Map(matches.map(([row, student]) => [student, worksheet.handInOf(row, student)]));
}

/** Makes the files that bring the gradebook up to date, and that touch nothing else in it. */
export function fillGradebook(
  worksheet: Worksheet,
  students: readonly Marked[],
  written: Written | undefined,
  language: Language,
): Upload {
  const gradings = { ...written?.gradings };
  const entries = [...worksheet.match(students)].map(([row, student]): Entry => {
    const { grade, comment } = gradingOf(student.report, worksheet.maximum);
    const grading = { grade, comment: worksheet.hasComments ? comment : [] };
    const earlier = gradings[row.id] ?? [];
    const decision = decide(worksheet, row, grading, earlier);
    if (isOurs(decision)) gradings[row.id] = remember(worksheet, row, grading, earlier);
    return { ...decision, row, student, grading };
  });
  const changes = new Map(
    entries.flatMap((it) => (it.kind === 'changed' ? [[it.row, it.change] as const] : [])),
  );
  const files: Record<string, string | Uint8Array> = { [WORKSHEET]: worksheet.make(changes) };
  if (worksheet.system === 'moodle') {
    files[FEEDBACK] = makeFeedbackZip(withPages(entries).filter(({ id }) => id !== ''));
  }

  const download = createHash('sha256').update(JSON.stringify(worksheet.rows)).digest('hex');
  const isUsed = download === written?.download;
  const words = WORDS[language].gradebooks;
  const newGrades = [...changes].filter(([row, { grade }]) => !shows(worksheet, row, grade));
  const notices = [
    ...whoIsLeftOut(worksheet, students, entries, language),
    ...(isUsed ? [words.sameDownload[worksheet.system]] : []),
    changes.size === 0
      ? words.upToDate(SYSTEMS[worksheet.system])
      : words.toUpload[worksheet.system](newGrades.length, WORKSHEET, FEEDBACK),
  ];
  const lastUsed = changes.size > 0 ? download : written?.download;
  return { files, notices, written: { gradings, download: lastUsed } };
}

function isOurs({ kind }: Decision): boolean {
  return kind === 'changed' || kind === 'unchanged';
}

/** A page tells our mark, so it is not sent to a student who has a person's grade. */
function withPages(entries: readonly Entry[]): Marked[] {
  return [...new Set(entries.filter(isOurs).map(({ student }) => student))];
}

/** A sentence for each reason why something will not reach the gradebook. */
function whoIsLeftOut(
  worksheet: Worksheet,
  students: readonly Marked[],
  entries: readonly Entry[],
  language: Language,
): string[] {
  const words = WORDS[language].gradebooks;
  const about = (sentence: (names: string) => string, names: readonly string[]): string[] =>
    names.length > 0 ? [sentence(printable(names.join(', ')))] : [];
  const shown = (grade: Row['grade']): string =>
    typeof grade === 'number' ? numberIn(language, grade) : (grade ?? '–');
  const those = (kind: Decision['kind']): Entry[] => entries.filter((it) => it.kind === kind);
  const withGrades = ({ row, grading }: Entry): string =>
    words.bothGrades(labelOf(row), shown(row.grade), shown(grading.grade));
  const nameOf = ({ row }: Entry): string => labelOf(row);
  const matched = new Set(entries.flatMap(({ row, student }) => [row, student]));
  const unmatched = (all: readonly (Row | Marked)[]): string[] =>
    all.filter((it) => !matched.has(it)).map(labelOf);
  const unreadable = those('changed').filter(({ row }) => worksheet.mayBeSkipped(row));
  const inNoGroup = withPages(entries).filter(({ id }) => id === '');
  return [
    ...about(words.notInWorksheet, unmatched(students)),
    ...about(words.notInDownload, unmatched(worksheet.rows)),
    ...about(words.givenByPerson, those('given-by-person').map(withGrades)),
    ...about(words.locked, those('locked').map(nameOf)),
    ...about(words.nowUnmarked, those('now-unmarked').map(nameOf)),
    ...about(words.unreadableTime, unreadable.map(nameOf)),
    ...about(
      words.noFeedbackFile,
      inNoGroup.map(({ student }) => student),
    ),
  ];
}

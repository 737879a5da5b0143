import type { Settings } from '../examine.ts';
import { makeClassPage, type PageRow, pageRowOf } from '../formats/class-page.ts';
import { FORMATS, type Format } from '../formats/formats.ts';
import {
  BYTE_ORDER_MARK,
  type Cells,
  cellsOf,
  headerOf,
  makeCsv,
  makeXlsx,
} from '../formats/marks.ts';
import { makeStudentPage } from '../formats/student-page.ts';
import { needsALook, type Report } from '../report.ts';
import { WORDS } from '../words/words.ts';
import { gradingOf, makeFeedbackZip } from './feedback.ts';
import type { ReportsFolder } from './folder.ts';
import { labelOf, type Student } from './students.ts';
import {
  type Grading,
  type Marked,
  makeWorksheet,
  type Participant,
  submissionOf,
  type Worksheet,
} from './worksheet.ts';

/** What the tables need of one report. It is small enough to keep for a whole class. */
export interface TableRow extends Marked {
  readonly cells: Cells;
  readonly onPage: PageRow;
  readonly grading: Grading;
  readonly needsALook: boolean;
}

export const MARKS_CSV = 'marks.csv';
const MARKS_XLSX = 'marks.xlsx';
const INDEX = 'index.html';
const WORKSHEET = 'worksheet.csv';
const FEEDBACK = 'feedback.zip';

/** The longest name in bytes that leaves room for an extension on common file systems. */
const MAX_NAME = 250;

/** Writes the report of the student at `index`, and gives its row. */
export function writeReport(
  folder: ReportsFolder,
  format: Format,
  student: Student,
  index: number,
  report: Report,
): Omit<TableRow, 'isEarlier'> {
  const { name, id, layout } = student;
  const isUsable = Buffer.byteLength(name) <= MAX_NAME && `${name.toLowerCase()}.html` !== INDEX;
  const stem = isUsable ? name : `${[...name].slice(0, 50).join('')}~${index + 1}`;
  const { extension, make } = FORMATS[format];
  if (format !== 'html') folder.write(`${stem}.${extension}`, make(report));
  folder.write(`${stem}.html`, makeStudentPage(report, student.student || name));
  return {
    ...{ name, student: student.student, id, layout },
    cells: cellsOf(student, report),
    onPage: pageRowOf(labelOf(student), `${stem}.html`, report),
    grading: gradingOf(report),
    needsALook: needsALook(report),
  };
}

/** Writes all that is about the whole class, and tells what is left for the teacher to do. */
export async function writeTables(
  folder: ReportsFolder,
  rows: readonly TableRow[],
  worksheet: Worksheet | undefined,
  settings: Settings,
): Promise<void> {
  const { notices } = WORDS[settings.language];
  const [header, cells] = [headerOf(settings.brief), rows.map((row) => row.cells)];
  const tables = [MARKS_XLSX, MARKS_CSV, ...(worksheet ? [WORKSHEET, FEEDBACK] : [])];
  folder.write(MARKS_CSV, BYTE_ORDER_MARK + makeCsv([header, ...cells]));
  folder.write(
    INDEX,
    makeClassPage(
      rows.map((row) => row.onPage),
      tables,
      settings,
    ),
  );
  folder.write(MARKS_XLSX, await makeXlsx(header, cells));
  tellAbout(
    rows.filter((row) => row.needsALook),
    notices.needALook,
    settings,
  );
  if (worksheet) writeUploads(folder, rows, worksheet, settings);
  else if (folder.has(WORKSHEET)) settings.tell(notices.staleWorksheet(folder.pathOf(WORKSHEET)));
}

function writeUploads(
  folder: ReportsFolder,
  rows: readonly TableRow[],
  worksheet: Worksheet,
  settings: Settings,
): void {
  const { notices } = WORDS[settings.language];
  const rowOf = new Map(worksheet.participants.map((it) => [it, submissionOf(it, rows)]));
  function* pages(): Generator<[Participant, Buffer]> {
    for (const [participant, row] of rowOf) {
      if (row) yield [participant, folder.read(row.onPage.file)];
    }
  }
  folder.write(
    WORKSHEET,
    makeWorksheet(worksheet, (it) => rowOf.get(it)?.grading),
  );
  folder.write(FEEDBACK, makeFeedbackZip(pages()));

  const matched = new Set(rowOf.values());
  const absent = worksheet.participants.filter((it) => !rowOf.get(it));
  tellAbout(
    rows.filter((row) => !matched.has(row)),
    notices.notInWorksheet,
    settings,
  );
  tellAbout(absent, notices.notInDownload, settings);
  settings.tell(notices.toUpload(folder.pathOf(WORKSHEET), folder.pathOf(FEEDBACK)));
}

function tellAbout(
  students: readonly Pick<Student, 'name' | 'id'>[],
  sentence: (names: string) => string,
  { tell }: Settings,
): void {
  if (students.length > 0) tell(sentence(students.map(labelOf).join(', ')));
}

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { atExit, type Submission } from '@battleship/programs';
import { UsageError } from '../errors.ts';
import { examineSubmission, readyFor } from '../examine.ts';
import type { Format } from '../formats/formats.ts';
import { headerOf, makeCsv } from '../formats/marks.ts';
import { markOf, standingOf } from '../formats/summary.ts';
import { printable } from '../formats/visible.ts';
import { type Adjustment, type Examination, makeReport } from '../report.ts';
import { WORDS } from '../words/words.ts';
import type { NamedAdjustment } from './adjustments.ts';
import { ReportsFolder } from './folder.ts';
import { mapAtMost, placeOf, withDownload } from './intake.ts';
import { type PlanOptions, planClass } from './plan.ts';
import { findStudent, labelOf, type Student } from './students.ts';
import { MARKS_CSV, type TableRow, writeReport, writeTables } from './tables.ts';
import type { Worksheet } from './worksheet.ts';

export interface ClassOptions extends PlanOptions {
  /** The folder for reports, tables and kept results. */
  readonly reports: string;
  readonly format?: Format | undefined;
  /** How many submissions to mark at once. */
  readonly jobs?: number | undefined;
  readonly adjustments?: readonly NamedAdjustment[] | undefined;
  readonly worksheet?: Worksheet | undefined;
  /** The teacher's own files, which are no submissions if they lie among them. */
  readonly ownFiles?: readonly string[];
  /** Gets the CSV in order of name, as rows become ready. */
  readonly print?: (text: string) => Promise<void> | void;
}

/** Marks the class in a folder or zip file, writes its reports, and says whether all passed. */
export async function markClass(path: string, options: ClassOptions): Promise<boolean> {
  const { reports, ownFiles = [] } = options;
  return withDownload(path, options, (submissions) => {
    if (ownFiles.map(placeOf).includes(placeOf(join(reports, MARKS_CSV)))) {
      throw new UsageError(
        `${MARKS_CSV} is written anew by each run. Save yours under another name.`,
      );
    }
    return markAll(submissions, new ReportsFolder(reports), options);
  });
}

async function markAll(
  submissions: readonly Submission[],
  folder: ReportsFolder,
  options: ClassOptions,
): Promise<boolean> {
  const { format = 'text', jobs = availableParallelism(), worksheet, print } = options;
  const plan = await planClass(submissions, folder, options);
  const { students, pending, keeps, absent } = plan;
  const adjustments = adjustmentsFor(students, options.adjustments ?? []);
  if (worksheet && !students.some(({ layout }) => layout === 'moodle')) {
    throw new UsageError(
      '--worksheet needs a download from Moodle, with the names that Moodle gave',
    );
  }
  const settings = await readyFor([...pending.values()], plan.settings);
  const { brief, seed, language, template, rubric, tell } = settings;
  const { labels, notices } = WORDS[language];
  if (keeps) tell(notices.kept(students.length - pending.size));
  if (absent.length > 0) tell((keeps ? notices.fromEarlier : notices.setAside)(absent.length));
  folder.keepRoll(plan.roll);

  const examinationOf = async (student: Student): Promise<Examination> => {
    const submission = pending.get(student);
    if (!submission) return folder.examinationOf(student);
    const examination = await examineSubmission(submission, settings);
    const { parts: _, ...owner } = submission;
    folder.keep({ ...owner, brief: brief.name, seed, language, template }, examination);
    return examination;
  };
  const rows: TableRow[] = [];
  let [done, printed] = [0, 0];
  const cancelNotice = atExit(() => tell(notices.interrupted));
  await mapAtMost(jobs, students, async (student, index) => {
    const report = makeReport(await examinationOf(student), rubric, adjustments.get(student));
    const isEarlier = absent.includes(student);
    rows[index] = { ...writeReport(folder, format, student, index, report), isEarlier };
    if (pending.has(student)) {
      const progress = `[${++done}/${pending.size}] ${printable(labelOf(student))}`;
      tell(`${progress}: ${markOf(report)}. ${standingOf(report)}`);
    }
    let ready = '';
    for (let row = rows[printed]; row; row = rows[++printed]) {
      if (printed === 0) ready += makeCsv([headerOf(brief)]);
      ready += makeCsv([row.cells]);
    }
    await print?.(ready);
  }).finally(cancelNotice);

  const passed = rows.filter(({ onPage }) => onPage.passed).length;
  tell(`${labels.classPassed(passed, rows.length)} ${notices.reportsIn(folder.path)}`);
  const given = [options.rubric && '--rubric', options.adjustments && '--adjust'].flatMap(
    (it) => it ?? [],
  );
  for (const option of folder.swapOptions(given)) {
    if (!given.includes(option)) tell(notices.leftOut(option));
  }
  await writeTables(folder, rows, worksheet, settings);
  return passed === rows.length;
}

function adjustmentsFor(
  students: readonly Student[],
  named: readonly NamedAdjustment[],
): Map<Student, Adjustment[]> {
  const byStudent = new Map<Student, Adjustment[]>();
  for (const { name, line, ...adjustment } of named) {
    const student = findStudent(students, name, `--adjust, line ${line}`);
    byStudent.set(student, [...(byStudent.get(student) ?? []), adjustment]);
  }
  return byStudent;
}

import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { atExit, hasPlaceholder, type Submission, withSubmissions } from '@battleship/programs';
import pLimit from 'p-limit';
import { cannotRead, UsageError } from '../errors.ts';
import { examineSubmission, readyFor } from '../examine.ts';
import type { Format } from '../formats/formats.ts';
import { headerOf, makeCsv } from '../formats/marks.ts';
import { markOf, standingOf } from '../formats/summary.ts';
import { printable } from '../formats/visible.ts';
import { type Adjustment, type Examination, makeReport } from '../report.ts';
import { WORDS } from '../words/words.ts';
import type { NamedAdjustment } from './adjustments.ts';
import { ReportsFolder } from './folder.ts';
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
  const { template, unpack = !template, reports, ownFiles = [] } = options;
  if (template && !template.some(hasPlaceholder)) {
    throw new UsageError(
      "The command needs {} where a submission's path goes, or a pattern such as {*.jar}",
    );
  }
  return withSubmissions(path, unpack, (found) => {
    const [source, folder] = [realpathSync(path), new ReportsFolder(reports)];
    if (folder.realPath === source) {
      throw new UsageError("--reports must not be the submissions' own folder");
    }
    // A file may be a pipe, which has no real path.
    const placeOf = (file: string): string => join(realpathSync(dirname(file)), basename(file));
    const own = [folder.realPath, ...ownFiles.map(placeOf)];
    if (own.includes(join(folder.realPath, MARKS_CSV))) {
      throw new UsageError(
        `${MARKS_CSV} is written anew by each run. Save yours under another name.`,
      );
    }
    const submissions = found.filter(({ name }) => !own.includes(join(source, name)));
    if (submissions.length === 0) throw new UsageError(`There are no submissions in "${path}"`);
    return markAll(submissions, folder, options);
  }).catch(cannotRead(path));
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
  await forEachAtMost(jobs, students, async (student, index) => {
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

/** After an error no more are begun, and those under way clean up before it is thrown. */
async function forEachAtMost<T>(
  concurrency: number,
  items: readonly T[],
  work: (item: T, index: number) => Promise<void>,
): Promise<void> {
  const limit = pLimit({ concurrency, rejectOnClear: true });
  const tasks = items.map((item, index) => limit(work, item, index));
  await Promise.all(tasks).finally(() => {
    limit.clearQueue();
    return Promise.allSettled(tasks);
  });
}

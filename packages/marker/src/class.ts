import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { NotRunnable, UsageError } from './errors.ts';
import { Findings } from './findings.ts';
import { examinationOf, examine, launchersFor, type Settings, settingsOf } from './mark.ts';
import { makeReport, type Report } from './report.ts';
import { type Submission, withOpened } from './submissions/submissions.ts';
import { checkTemplate, fillTemplate, hasPattern, hasPlaceholder } from './submissions/template.ts';
import { WORDS } from './words/words.ts';

export interface ClassOptions extends Partial<Settings> {
  /** How many submissions to mark at once. */
  readonly jobs?: number | undefined;
  /** Whether to open zip files. */
  readonly unpack?: boolean;
}

/** Marks all with one seed, and hands each report to `onMarked` as it is done. None is kept. */
export async function markClass(
  submissions: readonly Submission[],
  template: readonly string[],
  onMarked: (report: Report, index: number) => void | Promise<void>,
  { jobs = availableParallelism(), unpack = false, ...options }: ClassOptions = {},
): Promise<void> {
  checkTemplate(template);
  const settings = settingsOf(options);
  const limit = pLimit({ concurrency: jobs, rejectOnClear: true });
  const tasks = submissions.map((submission, index) =>
    limit(async () =>
      onMarked(await markSubmission(submission, template, unpack, settings), index),
    ),
  );
  // After an error no more are begun, and those under way clean up before it is thrown.
  await Promise.all(tasks).finally(() => {
    limit.clearQueue();
    return Promise.allSettled(tasks);
  });
}

async function markSubmission(
  submission: Submission,
  template: readonly string[],
  unpack: boolean,
  settings: Settings,
): Promise<Report> {
  const words = WORDS[settings.language];
  let shown = template;
  try {
    return await withOpened(
      submission,
      { unpack, isSearched: hasPattern(template) },
      async (root, files) => {
        // A temporary copy is gone by the time that anyone reads the report.
        shown = fillTemplate(
          template,
          root === `${submission.path}` ? root : submission.name,
          files,
        );
        const findings = await examine(
          launchersFor(fillTemplate(template, root, files)),
          settings,
        ).catch((error: unknown) => {
          // A missing `java` is the teacher's to mend. A missing `{}/run` is one student's.
          const isTeachers = error instanceof NotRunnable && !hasPlaceholder(template[0] ?? '');
          throw isTeachers ? new UsageError(error.reason(words.notes)) : error;
        });
        return makeReport(examinationOf(shown, findings, settings), settings.rubric);
      },
    );
  } catch (error) {
    if (!(error instanceof NotRunnable)) throw error;
    const problem = error.reason(words.notes).replace(/(?<!\.)$/, '.');
    const findings = new Findings();
    findings.notes.add(problem);
    findings.fail('runs', {
      problem,
      options: [],
      typed: [],
      expected: words.labels.itStarts,
      actual: '',
      stderr: '',
    });
    return makeReport(examinationOf(shown, findings, settings), settings.rubric);
  }
}

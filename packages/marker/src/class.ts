import { readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Findings } from './findings.ts';
import { examine, type MarkOptions, randomSeed } from './mark.ts';
import { launcherFor } from './program/child.ts';
import { withAbsolutePaths } from './program/command.ts';
import { type Report, UsageError } from './report.ts';

/** Stands for a submission's path in a command template. */
const PLACEHOLDER = '{}';

export interface Submission {
  readonly name: string;
  readonly path: string;
}

export interface Marked extends Submission {
  readonly report: Report;
}

export interface ClassOptions extends MarkOptions {
  /** How many submissions to mark at once. */
  readonly jobs?: number | undefined;
}

/** Every file and folder in `folder` that is not hidden, by name. */
export async function findSubmissions(folder: string): Promise<Submission[]> {
  const names = await readdir(folder).catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'ENOENT' || code === 'ENOTDIR' ? 'no such folder' : message;
    throw new UsageError(`Cannot read "${folder}": ${cause}`);
  });
  return names
    .filter((name) => !name.startsWith('.') && name !== '__MACOSX')
    .sort()
    .map((name) => ({ name, path: resolve(folder, name) }));
}

export function checkTemplate(template: readonly string[]): void {
  if (!template.some((word) => word.includes(PLACEHOLDER))) {
    throw new UsageError(`The command needs ${PLACEHOLDER} where a submission's path goes`);
  }
}

/** Marks all with one seed, and hands each to `onMarked` as it is done. No report is kept. */
export async function markClass(
  submissions: readonly Submission[],
  template: readonly string[],
  onMarked: (marked: Marked, index: number) => void | Promise<void>,
  { jobs = availableParallelism(), seed = randomSeed(), seconds }: ClassOptions = {},
): Promise<void> {
  checkTemplate(template);
  const queue = submissions.entries();
  const errors: unknown[] = [];
  const work = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      if (errors.length > 0) return;
      const report = await markOne(submission, template, { seed, seconds });
      await onMarked({ ...submission, report }, index);
    }
  };
  // After an error no more are begun, and those under way clean up before it is thrown.
  const workers = Array.from({ length: Math.min(jobs, submissions.length) }, () =>
    work().catch((error: unknown) => errors.push(error)),
  );
  await Promise.all(workers);
  if (errors.length > 0) throw errors[0];
}

async function markOne(
  { path }: Submission,
  template: readonly string[],
  how: MarkOptions & { readonly seed: number },
): Promise<Report> {
  const filled = template.map((word) => word.split(PLACEHOLDER).join(path));
  const command = withAbsolutePaths(filled, process.cwd());
  try {
    return { command, ...(await examine(launcherFor(command), how)) };
  } catch (error) {
    // A missing `java` is the teacher's to mend. A missing `{}/run` is one student's.
    if (!(error instanceof UsageError && template[0]?.includes(PLACEHOLDER))) throw error;
    const findings = new Findings();
    const nothingYet = { options: [], typed: [], actual: '', stderr: '' };
    findings.fail('runs', { problem: `${error.message}.`, expected: '(it starts)', ...nothingYet });
    return { command, seed: how.seed, passed: false, checks: findings.checks(), notes: [] };
  }
}

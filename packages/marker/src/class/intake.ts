import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  asNotRunnable,
  hasPlaceholder,
  type Preparation,
  type Prepared,
  type Submission,
  unlessDiskFills,
  withPrepared,
  withSubmissions,
} from '@battleship/programs';
import pLimit from 'p-limit';
import { asUsageError, cannotRead, UsageError } from '../errors.ts';
import { readyFor, type Settings, settingsOf } from '../examine.ts';
import { describeObstacle } from '../words/words.ts';

// `grade` and `contest` both take in a class here.

export interface Intake extends Pick<Preparation, 'template' | 'unpack'> {
  /** The folder for results. */
  readonly reports?: string | undefined;
  /** The teacher's own files, which are no submissions even if they lie among them. */
  readonly ownFiles?: readonly string[] | undefined;
}

/** Gives `work` the submissions in a folder or zip file. Throws a `UsageError` if it has none. */
export async function withDownload<T>(
  path: string,
  { template, unpack = !template, reports, ownFiles = [] }: Intake,
  work: (submissions: Submission[]) => Promise<T>,
): Promise<T> {
  checkTemplate(template);
  return withSubmissions(path, unpack, (found) => {
    const source = placeOf(path);
    const own = [...(reports === undefined ? [] : [reports]), ...ownFiles].map(placeOf);
    if (reports !== undefined && placeOf(reports) === source) {
      throw new UsageError("--reports must not be the submissions' own folder");
    }
    const submissions = found.filter(({ name }) => !own.includes(join(source, name)));
    if (submissions.length === 0) throw new UsageError(`There are no submissions in "${path}"`);
    return work(submissions);
  }).catch(cannotRead(path));
}

export function checkTemplate(template: Intake['template']): void {
  if (template && !template.some(hasPlaceholder)) {
    throw new UsageError(
      "The command needs {} where a submission's path goes, or a pattern such as {*.jar}",
    );
  }
}

/** A path with its links followed, as far as it exists. */
export function placeOf(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync(absolute);
  } catch {
    const parent = dirname(absolute);
    return parent === absolute ? absolute : join(placeOf(parent), basename(absolute));
  }
}

/** A submission's program, or why it cannot be started. */
export type ClassProgram = {
  /** The student's name, unless that is missing or a classmate has it too. */
  readonly name: string;
  readonly submission: Submission;
} & ({ readonly prepared: Prepared } | { readonly reason: string });

export interface BuildOptions
  extends Intake,
    Pick<Preparation, 'sandbox' | 'hint' | 'isWanted'>,
    Partial<Pick<Settings, 'language' | 'tell'>> {
  /** How many to build at once. */
  readonly jobs: number;
  readonly onProgress?: (built: number, all: number) => void;
}

/** Builds every program of a class, and keeps them all until `work` is done. */
export function withClassPrograms<T>(
  path: string,
  options: BuildOptions,
  work: (programs: readonly ClassProgram[]) => Promise<T>,
): Promise<T> {
  const { template, unpack = true, hint, isWanted, jobs, onProgress } = options;
  return withDownload(path, { ...options, unpack }, async (submissions) => {
    const { sandbox, language } = await readyFor(submissions, settingsOf(options));
    const preparation = { template, unpack, sandbox, hint, isWanted };
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const held: Promise<void>[] = [];
    const hold = (submission: Submission): Promise<Prepared> =>
      new Promise((resolve, reject) => {
        const wait = (prepared: Prepared): Promise<void> => {
          resolve(prepared);
          return released;
        };
        held.push(withPrepared(submission, preparation, wait).catch(reject));
      });

    let built = 0;
    const build = async (submission: Submission): Promise<ClassProgram> => {
      const namesakes = submissions.filter(({ student }) => student === submission.student);
      const name = (namesakes.length === 1 && submission.student) || submission.name;
      try {
        return { name, submission, prepared: await hold(submission) };
      } catch (error) {
        const { obstacle } = asNotRunnable(error);
        return { name, submission, reason: describeObstacle(obstacle, language) };
      } finally {
        onProgress?.(++built, submissions.length);
      }
    };
    try {
      const building = async (): Promise<T> => work(await mapAtMost(jobs, submissions, build));
      return await unlessDiskFills(building).catch(asUsageError(language));
    } finally {
      release();
      await Promise.all(held);
    }
  });
}

/** After an error no more are begun, and those under way clean up before it is thrown. */
export function mapAtMost<T, R>(
  concurrency: number,
  items: readonly T[],
  work: (item: T, index: number) => Promise<R>,
): Promise<R[]> {
  const limit = pLimit({ concurrency, rejectOnClear: true });
  const tasks = items.map((item, index) => limit(work, item, index));
  return Promise.all(tasks).finally(() => {
    limit.clearQueue();
    return Promise.allSettled(tasks);
  });
}

import { resolve } from 'node:path';
import { type Entrant, forWholeGames, type Hosting, tryOut } from '@battleship/arena';
import type { Rules } from '@battleship/engine';
import { describeObstacle, UsageError, usesSandbox } from '@battleship/marker';
import {
  checkTools,
  hasPlaceholder,
  isMachines,
  keepObstacle,
  type Preparation,
  type Prepared,
  type Program,
  type Submission,
  withPrepared,
  withSubmissions,
} from '@battleship/programs';
import pLimit from 'p-limit';
import { Failure } from '../failure.ts';
import { printError, printTip } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

interface Enrolment extends Pick<Preparation, 'template' | 'sandbox'> {
  /** The folder for the results, which is no submission. */
  readonly reports: string | undefined;
  readonly jobs: number;
  readonly rules: Rules;
  readonly hosting: Hosting;
}

/** Gives `work` an entrant for each submission in a folder or zip, and removes their builds afterwards. */
export async function withClass<T>(
  path: string,
  enrolment: Enrolment,
  work: (entrants: readonly Entrant[]) => Promise<T>,
): Promise<T> {
  const { template, reports, jobs } = enrolment;
  if (template && !template.some(hasPlaceholder)) {
    throw new Failure(
      () => "the command needs {} for a submission's path, or a pattern such as {*.jar}",
    );
  }
  try {
    return await withSubmissions(path, true, async (found) => {
      const submissions = found.filter(
        ({ name }) => !reports || resolve(path, name) !== resolve(reports),
      );
      if (submissions.length === 0) throw new Failure(() => 'there are no submissions in it', path);
      const sandbox = await usesSandbox({ ...enrolment, language: 'en', tell: printError });
      if (!template) await checkTools(submissions, { sandbox });
      return withEntrants(submissions, preparationOf({ ...enrolment, sandbox }), jobs, work);
    });
  } catch (error) {
    if (error instanceof UsageError) throw new Failure(() => error.message);
    const { obstacle } = keepObstacle(error);
    if (obstacle.code === 'unreadable') throw new Failure(() => obstacle.detail, path);
    throw new Failure(() => describeObstacle(obstacle, 'en'), path);
  }
}

/** Of several programs in a submission, the entrant is the one that answers. */
function preparationOf({ template, sandbox, rules, hosting }: Enrolment): Preparation {
  const isWanted = async (prepared: Prepared): Promise<boolean> => {
    const silent = { ...hosting, onKilled: () => {} };
    return !(await tryOut(await forWholeGames(entrantOf('', prepared), silent), rules, silent));
  };
  return { template, sandbox, unpack: true, hint: /marks/, isWanted };
}

/** Builds `jobs` at a time, and keeps every build until `work` is done. */
async function withEntrants<T>(
  submissions: readonly Submission[],
  preparation: Preparation,
  jobs: number,
  work: (entrants: readonly Entrant[]) => Promise<T>,
): Promise<T> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const builds: Promise<void>[] = [];
  const enter = (submission: Submission): Promise<Entrant> => {
    const namesakes = submissions.filter(({ student }) => student === submission.student);
    const name = (namesakes.length === 1 && submission.student) || submission.name;
    return new Promise<Entrant>((resolve, reject) => {
      const keep = (prepared: Prepared): Promise<void> => {
        resolve(entrantOf(name, prepared));
        return released;
      };
      builds.push(withPrepared(submission, preparation, keep).catch(reject));
    }).catch((error: unknown) => unableEntrantOf(name, error));
  };

  const limit = pLimit(jobs);
  try {
    printTip(`Building ${submissions.length} submissions…`);
    let done = 0;
    const entrants = await withProgress((report) =>
      limit.map(submissions, (each) =>
        enter(each).finally(() => report(++done, submissions.length)),
      ),
    );
    printTip('Playing…');
    return await work(entrants);
  } finally {
    limit.clearQueue();
    release();
    await Promise.all(builds);
  }
}

function entrantOf(name: string, { program, folder }: Prepared): Entrant {
  return { name, command: program as Program, folder };
}

/** One that forfeits its matches, unless the error is for the teacher to mend. */
function unableEntrantOf(name: string, error: unknown): Entrant {
  const { obstacle } = keepObstacle(error);
  if (isMachines(obstacle)) throw error;
  const [detail = '', ...quoted] = describeObstacle(obstacle, 'en').split('\n');
  return { name, fault: { code: 'cannot-load', detail, trace: quoted.join('\n') } };
}

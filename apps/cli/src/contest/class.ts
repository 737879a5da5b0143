import { type Entrant, forWholeGames, type Hosting, tryOut } from '@battleship/arena';
import type { Rules } from '@battleship/engine';
import {
  type BuildOptions,
  type ClassProgram,
  UsageError,
  withClassPrograms,
} from '@battleship/marker';
import type { Prepared, Program } from '@battleship/programs';
import { Failure } from '../failure.ts';
import { printError, printTip } from '../io/output.ts';

interface Enrolment extends Pick<BuildOptions, 'template' | 'sandbox' | 'reports' | 'jobs'> {
  readonly rules: Rules;
  readonly hosting: Hosting;
}

/** Gives `work` an entrant for each submission in a folder or zip, and removes their builds afterwards. */
export async function withClass<T>(
  path: string,
  { rules, hosting, ...options }: Enrolment,
  work: (entrants: readonly Entrant[]) => Promise<T>,
): Promise<T> {
  // Of several programs in a submission, the entrant is the one that answers.
  const isWanted = async (prepared: Prepared): Promise<boolean> => {
    const silent = { ...hosting, onKilled: () => {} };
    return !(await tryOut(await forWholeGames(ableEntrantOf('', prepared), silent), rules, silent));
  };
  printTip('Building the submissions…');
  const building = { ...options, hint: /marks/, isWanted, tell: printError };
  return withClassPrograms(path, building, (programs) => {
    printTip('Playing…');
    return work(programs.map(entrantOf));
  }).catch((error: unknown) => {
    throw error instanceof UsageError ? new Failure(() => error.message) : error;
  });
}

/** One that cannot be started forfeits its matches. */
function entrantOf(built: ClassProgram): Entrant {
  if ('prepared' in built) return ableEntrantOf(built.name, built.prepared);
  const [detail = '', ...quoted] = built.reason.split('\n');
  return { name: built.name, fault: { code: 'cannot-load', detail, trace: quoted.join('\n') } };
}

function ableEntrantOf(name: string, { program }: Prepared): Entrant {
  return { name, command: program as Program };
}

import {
  costOf,
  type Entrant,
  type Fault,
  forWholeGames,
  type Hosting,
  type Hunter,
  tryOut,
} from '@battleship/arena';
import type { Assignment } from '@battleship/assignment';
import { CONTACTS, cellsOf, type Rules } from '@battleship/engine';
import {
  type BuildOptions,
  type ClassProgram,
  type Computer,
  computerOf,
  italianBrief,
  withClassPrograms,
} from '@battleship/marker';
import type { Prepared, Program } from '@battleship/programs';
import pLimit from 'p-limit';
import { Failure } from '../failure.ts';
import { printError, printTip, withProgress } from '../io/output.ts';

interface Enrolment extends Pick<BuildOptions, 'template' | 'sandbox' | 'reports' | 'jobs'> {
  readonly rules: Rules;
  readonly seed: number;
  readonly hosting: Hosting;
  /** A program that speaks its dialogue enters with its computer player. */
  readonly assignment: Assignment;
}

/** Gives `work` an entrant for each submission in a folder or zip, and removes their builds afterwards. */
export async function withClass<T>(
  path: string,
  enrolment: Enrolment,
  work: (entrants: readonly Entrant[]) => Promise<T>,
): Promise<T> {
  const { template, sandbox, reports, jobs, assignment } = enrolment;
  const brief = italianBrief(assignment);
  // A student who has written a second program for the contest means that one to play.
  const hint = [/marks/, brief.hint ?? []].flat();
  const isWanted = async (prepared: Prepared): Promise<boolean> =>
    !(await faultInJson(prepared, enrolment)) || brief.isWanted(prepared, settingsOf(enrolment));

  printTip('Building the submissions…');
  const building = { template, sandbox, reports, jobs, hint, isWanted, tell: printError };
  return withClassPrograms(path, building, async (programs) => {
    printTip('Trying each program…');
    let done = 0;
    const entrants = await withProgress((show) =>
      pLimit(jobs).map(programs, (each) =>
        entrantOf(each, enrolment).finally(() => show(++done, programs.length)),
      ),
    );
    printTip('Playing…');
    return work(underTheRules(entrants, enrolment));
  });
}

/** A program answers in JSON, or speaks the dialogue, or forfeits its matches. */
async function entrantOf(built: ClassProgram, enrolment: Enrolment): Promise<Entrant> {
  const { name } = built;
  if ('reason' in built) return { name, fault: cannotLoad(built.reason) };
  const { prepared } = built;
  const fault = await faultInJson(prepared, enrolment);
  if (!fault || costOf(fault) === 'game') return { name, command: prepared.program as Program };
  if (fault.code === 'cannot-load') return { name, fault };

  const { assignment, rules } = enrolment;
  const computer = await computerOf(prepared, assignment, settingsOf(enrolment));
  if (!computer) return { name, fault: speaksNeither(fault, assignment) };
  const evidence = await computer.peeks();
  return evidence
    ? { name, fault: { code: 'peeked', detail: evidence } }
    : { name, hunter: hunterOf(computer, rules) };
}

async function faultInJson(
  { program }: Prepared,
  { rules, hosting }: Enrolment,
): Promise<Fault | undefined> {
  const silent = { ...hosting, onKilled: () => {} };
  const entrant = await forWholeGames({ name: '', command: program as Program }, silent);
  return tryOut(entrant, rules, silent);
}

function settingsOf({ seed, hosting }: Enrolment): Parameters<typeof computerOf>[2] {
  return { seed, seconds: hosting.timeout, language: 'en' };
}

function hunterOf(computer: Computer, { rows, columns }: Rules): Hunter {
  return (ships) => computer.shotsAt({ rows, columns, ships: ships.map(cellsOf) });
}

/** The dialogue plays only some rules. Under others its programs are out, unless that leaves none. */
function underTheRules(entrants: Entrant[], { rules, assignment }: Enrolment): Entrant[] {
  const clash = clashOf(rules, assignment);
  if (!clash || !entrants.some((entrant) => 'hunter' in entrant)) return entrants;
  const reason = `the assignment's game ${clash}, so its programs cannot play under these rules`;
  if (!entrants.some((entrant) => 'command' in entrant)) throw new Failure(() => reason);
  return entrants.map((entrant) =>
    'hunter' in entrant ? { name: entrant.name, fault: cannotLoad(reason) } : entrant,
  );
}

function clashOf(rules: Rules, { contact }: Assignment): string | undefined {
  if (rules.salvo) return 'has no salvo';
  if (!rules.announce) return 'announces each sinking';
  if (rules.fleet.some(({ width }) => width > 1)) return 'has no wide ships';
  // Fleets that keep further apart than the assignment asks are legal in it too.
  const isLooser = CONTACTS.indexOf(rules.contact) < CONTACTS.indexOf(contact);
  return isLooser ? `has --contact ${contact}` : undefined;
}

function speaksNeither({ detail, trace = '' }: Fault, { words }: Assignment): Fault {
  const prompt = JSON.stringify(words.placePrompt);
  return cannotLoad(
    `it neither showed the prompt ${prompt} nor answered a line of JSON (${detail})\n${trace}`,
  );
}

function cannotLoad(reason: string): Fault {
  const [detail = '', ...quoted] = reason.split('\n');
  return { code: 'cannot-load', detail, trace: quoted.join('\n') };
}

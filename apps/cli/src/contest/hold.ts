import {
  type ContestConditions,
  type Entrant,
  type Match,
  runContest,
  standingsOf,
} from '@battleship/arena';
import { LEVELS } from '@battleship/engine';
import { rememberedAssignment, UsageError } from '@battleship/marker';
import { parseServer } from '@battleship/online';
import { entrantsFrom, hostingFrom, parallelismFrom } from '../arena/entrants.ts';
import { printFault } from '../arena/faults.ts';
import { complain, Failure } from '../failure.ts';
import { expandHome } from '../io/files.ts';
import { printJson, printLines, withProgress } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';
import { loadAssignment } from '../options/assignment.ts';
import type { EntrantOptions } from '../options/entrants.ts';
import { seedFrom } from '../options/game.ts';
import { fitted, type RuleOptions, rulesFrom } from '../options/rules.ts';
import { integerOf } from '../options/values.ts';
import { withClass } from './class.ts';
import { prepareReports, writeReports } from './reports.ts';
import { type ContestResult, faultsOf, jsonOf, textOf } from './result.ts';

export interface HoldOptions extends RuleOptions, EntrantOptions {
  readonly games: string;
  readonly seed?: string;
  readonly jobs?: string;
  readonly class?: string;
  readonly assignment?: string;
  readonly template?: readonly string[] | undefined;
  readonly sandbox?: boolean;
  readonly json?: boolean;
  readonly reports?: string;
  readonly url: string;
}

export function holdContest(names: readonly string[], options: HoldOptions): Promise<void> {
  return hold(names, options).catch((error: unknown) => {
    throw error instanceof UsageError ? new Failure(() => error.message) : error;
  });
}

async function hold(names: readonly string[], options: HoldOptions): Promise<void> {
  const { class: path, template, sandbox } = options;
  const isClass = path !== undefined;
  const stray = (['sandbox', 'assignment'] as const).find((name) => options[name]);
  if (stray && !isClass) throw new Failure(() => 'it needs --class', `--${stray}`);
  const folder = options.reports ?? (isClass ? 'reports' : undefined);
  const reports = folder === undefined ? undefined : expandHome(folder);
  const named =
    options.assignment ?? (isClass && reports ? rememberedAssignment(reports) : undefined);
  const assignment = await loadAssignment(named ?? 'it');
  const contact = options.rules === undefined ? assignment.contact : undefined;
  const given = entrantsFrom(names, options, isClass ? [] : LEVELS);
  const conditions: ContestConditions = {
    rules: fitted(rulesFrom({ contact, ...options }, 'italian'), options),
    games: integerOf('--games', options.games, 1, 100_000),
    seed: seedFrom(options.seed),
  };
  // What a whole class prints would bury the results.
  const hosting = { ...hostingFrom(options), ...(isClass && { onOutput: undefined }) };
  // A match leaves its core idle at each hand-over, which one more match can use.
  const jobs = parallelismFrom('--jobs', options.jobs, 1);
  const app = parseServer(options.url);
  if (!app) throw new Failure(() => 'it is no http or https address', '--url');
  if (reports !== undefined) prepareReports(reports);

  const announce = async (result: ContestResult): Promise<void> => {
    for (const fault of faultsOf(result)) printFault(fault);
    try {
      if (reports !== undefined) await writeReports(reports, result, app);
    } finally {
      await (options.json ? printJson(jsonOf(result)) : printLines(textOf(result)));
    }
  };
  // Ctrl-C gives the results of the games that are over.
  let resultSoFar: (() => ContestResult) | undefined;
  exitOnSignals(async () => resultSoFar && announce(resultSoFar()).catch(complainOf));

  const play = async (students: readonly Entrant[]): Promise<ContestResult> => {
    const entrants = withDistinctNames([...given, ...students]);
    if (entrants.length < 2) throw new Failure(() => 'a contest needs two entrants or more');
    const resultOf = (matches: readonly Match[]): ContestResult => {
      const names = entrants.map(({ name }) => name);
      return { conditions, entrants, standings: standingsOf(names, matches) };
    };
    const matches = await withProgress((show) =>
      runContest(conditions, entrants, {
        ...hosting,
        jobs,
        onProgress(played, of, soFar) {
          show(played, of);
          resultSoFar = () => ({
            ...resultOf(soFar()),
            ...(played < of && { stopped: { played, of } }),
          });
        },
      }),
    );
    return resultOf(matches);
  };
  const enrolment = { template, sandbox, reports, jobs, hosting, assignment, ...conditions };
  await announce(await (isClass ? withClass(expandHome(path), enrolment, play) : play([])));
}

function complainOf(error: Error): void {
  complain(error.message);
}

/** A second `hard` is `hard (2)`. */
function withDistinctNames(entrants: readonly Entrant[]): Entrant[] {
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { name } = entrant;
    for (let count = 2; taken.has(name); count++) name = `${entrant.name} (${count})`;
    taken.add(name);
    return { ...entrant, name };
  });
}

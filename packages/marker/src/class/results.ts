import { existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Submission } from '@battleship/programs';
import type { Brief } from '../brief.ts';
import { UsageError } from '../errors.ts';
import { examineSubmission, readyFor, type Settings } from '../examine.ts';
import type { Examination } from '../report.ts';
import { withRunChoices } from './choices.ts';
import type { ReportsFolder } from './folder.ts';
import { type Choices, type Conditions, digestOf, type Member, type Result } from './record.ts';
import type { Roll } from './roll.ts';
import { listOf } from './students.ts';

/** Who must be marked, and who cannot be. */
export interface Plan {
  readonly pending: ReadonlyMap<Member, Job>;
  /** Those whose result is out of date, and whose hand-in the folder has no copy of. */
  readonly stranded: readonly Member[];
}

interface Job {
  readonly submission: Submission;
  readonly conditions: Conditions;
  /** Whose result it gets in place of an examination, because their hand-ins are identical. */
  readonly twin?: Member | undefined;
}

const TOOLS = ['java', 'javac', 'gcc', 'g++', 'python3', 'python', 'py', 'node'];

function conditionsOf(choices: Choices, brief: Brief, own: Member['own'] = {}): Conditions {
  const { language, seed, seconds, template, unpack } = { ...choices, ...own };
  const exam = {
    brief: brief.name,
    identity: brief.identity ?? '',
    requirements: Object.keys(brief.weights),
  };
  return { ...exam, language, seed, seconds, template, unpack };
}

/** With `keeps`, only those are marked whom `--only` names, or whose result no longer holds. */
export function planOf(
  { members, present, named }: Roll,
  folder: ReportsFolder,
  { choices, brief, keeps }: { choices: Choices; brief: Brief; keeps: boolean },
): Plan {
  const due: [Member, Job][] = [];
  const [stranded, missing] = [[] as Member[], [] as Member[]];
  const tools = installedTools();
  const firsts = new Map<string, Member>();
  const likenessOf = ({ handIn, own }: Member): string =>
    JSON.stringify([handIn.content ?? handIn.fingerprint, conditionsOf(choices, brief, own)]);
  for (const member of members) {
    const conditions = conditionsOf(choices, brief, member.own);
    const isAsked = !keeps || named.has(member.key);
    const result = isAsked ? undefined : folder.resultOf(member);
    const isOfHandIn = result?.fingerprint === member.handIn.fingerprint;
    if (isOfHandIn && holds(result, conditions, member) && !deservesRetry(result, tools)) {
      firsts.set(likenessOf(member), member);
      continue;
    }
    const submission = present.get(member.key) ?? folder.handInOf(member);
    if (submission) due.push([member, { submission, conditions }]);
    else (isOfHandIn && result.conditions.brief === brief.name ? stranded : missing).push(member);
  }
  if (missing.length > 0) {
    throw new UsageError(
      `"${folder.path}" has no copy of the hand-in of ${listOf(missing)}. Give its download with --class.`,
    );
  }
  const pending = new Map<Member, Job>();
  for (const [member, job] of due) {
    // An appeal asks for a new look, whatever a classmate got.
    const twin = named.has(member.key) ? undefined : firsts.get(likenessOf(member));
    if (!twin) firsts.set(likenessOf(member), member);
    pending.set(member, { ...job, twin });
  }
  return { pending, stranded };
}

/** Whether an examination under these conditions would find the same. */
function holds(result: Result, conditions: Conditions, { handIn }: Member): boolean {
  const { conditions: then, took = Infinity, examination } = result;
  const { seconds, unpack, template } = conditions;
  const isFaultless =
    examination.outcome.kind === 'judged' &&
    examination.checks.every(({ status }) => status === 'passed');
  const timeMatters =
    took >= Math.min(seconds, then.seconds) && !(isFaultless && seconds > then.seconds);
  // Without a command, zip files are always opened.
  const unpackingMatters = template !== false && handIn.hasZip !== false;
  return isDeepStrictEqual(then, {
    ...conditions,
    seconds: timeMatters ? seconds : then.seconds,
    unpack: unpackingMatters ? unpack : then.unpack,
  });
}

/** The teacher may have installed the newer Java, or the compiler, that the program lacked. */
function deservesRetry({ examination, tools: then }: Result, tools: string): boolean {
  return examination.outcome.kind === 'unjudged' && then !== undefined && then !== tools;
}

/** Changes when a compiler or interpreter on the PATH is installed, upgraded or switched. */
function installedTools(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = TOOLS.map((tool) => {
    const places = folders.flatMap((folder) => [join(folder, tool), join(folder, `${tool}.exe`)]);
    const path = places.find((it) => existsSync(it));
    return path && [realpathSync(path), statSync(path).mtimeMs];
  });
  return digestOf(found);
}

/** Settles on the sandbox and proves the compilers, if anyone is to be examined. */
export async function readyForPlan(
  { pending }: Plan,
  settings: Settings,
  classSize: number,
): Promise<Settings> {
  const jobs = [...pending.values()];
  // Where some have a command and others do not, the compilers matter to the others.
  const built = jobs.filter(({ conditions }) => !conditions.template);
  const some = built.length > 0 ? built : jobs;
  if (!some[0]) return settings;
  const submissions = some.map(({ submission }) => submission);
  return readyFor(submissions, withRunChoices(settings, some[0].conditions), classSize);
}

/** Examines a member's hand-in. */
export async function resultOf(member: Member, job: Job, settings: Settings): Promise<Result> {
  const { submission, conditions } = job;
  const start = performance.now();
  const examination = await examineSubmission(submission, withRunChoices(settings, conditions));
  const [time, took] = [new Date().toISOString(), (performance.now() - start) / 1000];
  const { fingerprint } = member.handIn;
  return { fingerprint, conditions, time, took, tools: installedTools(), examination };
}

/** A twin's result as a member's own. Their report must not name the other's file or folder. */
export function inherited(
  result: Result,
  from: Submission,
  to: Submission,
  member: Member,
): Result {
  const names = new Map([[from.name, to.name]]);
  if (from.parts.length === 1) names.set(from.parts[0]?.name ?? '', to.parts[0]?.name ?? '');
  const examination = [...names].reduce(renamed, result.examination);
  return { ...result, fingerprint: member.handIn.fingerprint, examination };
}

function renamed(examination: Examination, [from, to]: [string, string]): Examination {
  // A folder may be called `a` or `game`, so a name without a dot counts only as part of a path.
  const literal = from.replace(
    /[^\p{L}\p{N} _-]/gu,
    (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );
  const end = from.includes('.') ? '(?![\\p{L}\\p{N}_])' : '(?=[/\\\\])';
  const name = new RegExp(`(?<![\\p{L}\\p{N}_.-])${literal}${end}`, 'gu');
  const { command, ...rest } = JSON.parse(
    JSON.stringify(examination, (_, value: unknown) =>
      typeof value === 'string' ? value.replace(name, () => to) : value,
    ),
  ) as Examination;
  return { command: command.map((word) => (word === from ? to : word)), ...rest };
}

import { randomInt } from 'node:crypto';
import { homedir } from 'node:os';
import { dirname, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUILT_IN } from '@battleship/assignment';
import {
  asNotRunnable,
  Breakdown,
  checkSandbox,
  checkTools,
  type Exit,
  hasPlaceholder,
  type Preparation,
  type Prepared,
  type Program,
  playAtTerminal,
  prepareCommand,
  type Submission,
  submissionAt,
  unlessDiskFills,
  withoutRunFolders,
  withPrepared,
} from '@battleship/programs';
import type { Brief, ExamSettings } from './brief.ts';
import { italianBrief } from './briefs/italian/index.ts';
import { asUsageError, cannotRead, MachineFailure } from './errors.ts';
import { Findings } from './findings.ts';
import { type Examination, makeReport, type Report, reasonsOf } from './report.ts';
import { defaultRubric, type Rubric } from './rubric.ts';
import { describeObstacle, WORDS } from './words/words.ts';

export interface Settings
  extends ExamSettings,
    Pick<Preparation, 'sandbox' | 'template' | 'unpack'> {
  readonly brief: Brief;
  readonly rubric: Rubric;
  /** Gets each line that is for the user to read meanwhile. */
  readonly tell: (line: string) => void;
}

export function settingsOf({
  brief = italianBrief(BUILT_IN.it),
  seed = randomInt(1_000_000),
  seconds = 10,
  rubric = defaultRubric(brief),
  language = 'en',
  tell = () => {},
  ...rest
}: Partial<Settings>): Settings {
  return { ...rest, brief, seed, seconds, rubric, language, tell };
}

/**
 * Marks the program that the user's own `command` starts, which is confined only if they ask.
 * Throws a `UsageError` if it cannot be started at all.
 */
export async function markProgram(
  command: readonly string[],
  options: Partial<Settings> = {},
): Promise<Report> {
  const settings = settingsOf(options);
  const program = prepareCommand(command, { sandbox: settings.sandbox });
  const examination = await unlessDiskFills(() => examine(program, settings)).catch(
    asUsageError(settings.language),
  );
  return makeReport(examination, settings.rubric);
}

/** Finds, builds and marks the program in a file or folder. */
export async function markSubmission(
  path: string,
  options: Partial<Settings> = {},
): Promise<Report> {
  const submission = await submissionAt(path).catch(cannotRead(path));
  const settings = await readyFor([submission], settingsOf(options));
  return makeReport(await examineSubmission(submission, settings), settings.rubric);
}

/**
 * Throws a `MachineFailure` unless the sandbox, and the compilers that the submissions need, work.
 * `classSize` also counts the students who are not marked this time.
 */
export async function readyFor(
  submissions: readonly Submission[],
  settings: Settings,
  classSize?: number,
): Promise<Settings> {
  const preparation = preparationOf(settings);
  const { sandbox, template } = preparation;
  try {
    if (sandbox && submissions.length > 0) await checkSandbox();
    if (!template) await checkTools(submissions, preparation, classSize);
  } catch (error) {
    asUsageError(settings.language)(error);
  }
  return { ...settings, sandbox };
}

/** A submission is confined unless the user has said no. */
function preparationOf(settings: Settings): Preparation {
  const { brief, template, unpack, sandbox = true } = settings;
  return {
    ...{ template, unpack, sandbox, hint: brief.hint, harness: brief.harness },
    isWanted: (launchers) => brief.isWanted(launchers, settings),
  };
}

/** One that cannot be started is left to the teacher. Throws a `MachineFailure` if the machine fails. */
export async function examineSubmission(
  submission: Submission,
  settings: Settings,
): Promise<Examination> {
  const { template, language } = settings;
  let prepared: Prepared | undefined;
  const examination = await withPrepared(submission, preparationOf(settings), (program) => {
    prepared = program;
    return examine(program, settings);
  }).catch((error: unknown): Examination => {
    // A missing `java` is the teacher's to mend. A missing `{}/run` is one student's.
    const isTeachers = prepared && template && !hasPlaceholder(template[0] ?? '');
    if (isTeachers) return asUsageError(language)(error);
    const findings = new Findings();
    if (error instanceof Breakdown) findings.blameMachine(describeObstacle(error.fault, language));
    else findings.cannotJudge(describeObstacle(asNotRunnable(error).obstacle, language));
    const command = prepared?.shown ?? template ?? [];
    return { ...examinationOf(command, findings, settings), started: false };
  });
  return withoutPaths(examination, submission);
}

/** Lets the user play a submission at their terminal. `options` are added to its command. */
export async function playSubmission(
  submission: Submission,
  settings: Settings,
  options: readonly string[],
): Promise<Exit> {
  await readyFor([submission], settings);
  // No harness is built, so a program that does not compile is refused with its errors.
  const preparation = { ...preparationOf(settings), harness: undefined };
  return withPrepared(submission, preparation, ({ program }) =>
    playAtTerminal(program as Program, options),
  ).catch(asUsageError(settings.language));
}

export async function examine(program: Prepared, settings: Settings): Promise<Examination> {
  const findings = await settings.brief.examine(program, settings);
  const { choice } = program;
  const { labels } = WORDS[settings.language];
  if (choice) findings.notes.add(labels.chosen(choice.chosen, choice.others.join(', ')));
  return examinationOf(program.shown, findings, settings);
}

/** Throws a `MachineFailure` if the findings blame the machine. */
export function examinationOf(
  command: readonly string[],
  findings: Findings,
  { brief, seed, language }: Settings,
): Examination {
  const checks = Object.keys(brief.weights).map((requirement) => ({
    requirement,
    title: brief.titles[language][requirement] ?? requirement,
    status: findings.statusOf(requirement),
    failures: findings.failuresOf(requirement),
  }));
  const outcome = findings.outcomeFor(Object.keys(brief.weights));
  if (outcome.kind === 'machine-failed') throw new MachineFailure(outcome.reason);
  const notes = [...reasonsOf({ outcome }), ...findings.notes];
  const [{ transcripts }, { title }] = [findings, brief];
  return { command, seed, checks, notes, language, title, started: true, transcripts, outcome };
}

/** A stack trace names files by their place on the teacher's machine, which is not for students. */
function withoutPaths({ command, ...rest }: Examination, { parts }: Submission): Examination {
  const prefixes = [process.cwd(), homedir(), ...parts.map(({ path }) => dirname(`${path}`))]
    .filter((folder) => dirname(folder) !== folder)
    .flatMap((folder) => [`${pathToFileURL(folder)}/`, folder + sep])
    .sort((a, b) => b.length - a.length);
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'string'
      ? prefixes.reduce((text, prefix) => text.replaceAll(prefix, ''), withoutRunFolders(value))
      : value;
  return { command, ...JSON.parse(JSON.stringify(rest, shorten)) };
}

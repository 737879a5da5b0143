import { randomInt } from 'node:crypto';
import { homedir } from 'node:os';
import { dirname, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  checkSandbox,
  checkTools,
  hasPlaceholder,
  isMachines,
  keepObstacle,
  type Preparation,
  type Prepared,
  prepareCommand,
  type Submission,
  submissionAt,
  withPrepared,
  withTemporaryFolder,
} from '@battleship/programs';
import type { Brief, ExamSettings } from './brief.ts';
import { BRIEFS } from './briefs/index.ts';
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
  brief = BRIEFS.italian,
  seed = randomInt(1_000_000),
  seconds = 10,
  rubric = defaultRubric(brief),
  language = 'en',
  tell = () => {},
  ...rest
}: Partial<Settings>): Settings {
  return { ...rest, brief, seed, seconds, rubric, language, tell };
}

/** Marks the program that `command` starts. Throws a `UsageError` if it cannot be started at all. */
export async function markProgram(
  command: readonly string[],
  options: Partial<Settings> = {},
): Promise<Report> {
  const settings = settingsOf(options);
  const sandbox = await usesSandbox({ ...settings, template: command });
  const examination = await examine(prepareCommand(command, { sandbox }), settings).catch(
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

/** Unless the user has chosen, what we build is confined where it can be, and a command is not. */
export async function usesSandbox({
  sandbox,
  template,
  language,
  tell,
}: Pick<Settings, 'sandbox' | 'template' | 'language' | 'tell'>): Promise<boolean> {
  if (!(sandbox ?? !template)) return false;
  try {
    await checkSandbox();
    return true;
  } catch (error) {
    if (sandbox) asUsageError(language)(error);
    tell(
      WORDS[language].notices.noSandbox(describeObstacle(keepObstacle(error).obstacle, language)),
    );
    return false;
  }
}

/** Settles on the sandbox, and refuses to begin without a compiler that one of them needs. */
export async function readyFor(submissions: Submission[], settings: Settings): Promise<Settings> {
  const sandbox = await usesSandbox(settings);
  if (!settings.template) {
    await checkTools(submissions, { sandbox, harness: settings.brief.harness }).catch(
      asUsageError(settings.language),
    );
  }
  return { ...settings, sandbox };
}

/** One that cannot be started gets a note, unless the cause is the teacher's to mend. */
export async function examineSubmission(
  submission: Submission,
  settings: Settings,
): Promise<Examination> {
  const { brief, template, unpack, sandbox, language } = settings;
  const preparation: Preparation = {
    ...{ template, unpack, sandbox, hint: brief.hint, harness: brief.harness },
    isWanted: (launchers) =>
      withTemporaryFolder((folder) => brief.isWanted(launchers, folder, settings)),
  };
  const folders = [
    process.cwd(),
    homedir(),
    ...submission.parts.map(({ path }) => dirname(`${path}`)),
  ];
  let prepared: Prepared | undefined;
  try {
    const examination = await withPrepared(submission, preparation, (program) => {
      prepared = program;
      if (program.folder) folders.push(program.folder);
      return examine(program, settings, folders);
    });
    return withoutPaths(examination, folders);
  } catch (error) {
    const { obstacle } = keepObstacle(error);
    // A missing `java` is the teacher's to mend. A missing `{}/run` is one student's.
    const isTeachers = prepared && template && !hasPlaceholder(template[0] ?? '');
    if (isTeachers) asUsageError(language)(error);
    const findings = new Findings();
    const reason = describeObstacle(obstacle, language);
    if (isMachines(obstacle)) findings.blameMachine(reason);
    else findings.cannotJudge(reason);
    const command = prepared?.shown ?? template ?? [];
    return withoutPaths({ ...examinationOf(command, findings, settings), started: false }, folders);
  }
}

/** The folder in which the program was run is added to `folders`. */
export async function examine(
  program: Prepared,
  settings: Settings,
  folders: string[] = [],
): Promise<Examination> {
  const { labels } = WORDS[settings.language];
  const findings = await withTemporaryFolder(
    (folder) => {
      folders.push(folder);
      return settings.brief.examine(program, folder, settings);
    },
    (_, folder) => settings.tell(WORDS[settings.language].notices.leftFiles(folder)),
  );
  const { choice } = program;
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
function withoutPaths({ command, ...rest }: Examination, folders: readonly string[]): Examination {
  const prefixes = folders
    .filter((folder) => dirname(folder) !== folder)
    .flatMap((folder) => [`${pathToFileURL(folder)}/`, folder + sep])
    .sort((a, b) => b.length - a.length);
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'string'
      ? prefixes.reduce((text, prefix) => text.replaceAll(prefix, ''), value)
      : value;
  return { command, ...JSON.parse(JSON.stringify(rest, shorten)) };
}

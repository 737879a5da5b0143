import { randomInt } from 'node:crypto';
import type { Brief, ExamSettings, Program } from './brief.ts';
import { BRIEFS } from './briefs/index.ts';
import { NotRunnable, UsageError } from './errors.ts';
import type { Findings } from './findings.ts';
import { onPipes } from './program/child.ts';
import { withTemporaryFolder } from './program/cleanup.ts';
import { withAbsolutePaths } from './program/command.ts';
import { onPseudoTerminal } from './program/pseudo-terminal.ts';
import { type Examination, makeReport, type Report } from './report.ts';
import { defaultRubric, type Rubric } from './rubric.ts';
import { WORDS } from './words/words.ts';

export interface Settings extends ExamSettings {
  readonly brief: Brief;
  readonly rubric: Rubric;
}

export function settingsOf({
  brief = BRIEFS.italian,
  seed = randomInt(1_000_000),
  seconds = 10,
  rubric = defaultRubric(brief),
  language = 'en',
}: Partial<Settings>): Settings {
  return { brief, seed, seconds, rubric, language };
}

export function launchersFor(command: readonly string[]): Program {
  const absolute = withAbsolutePaths(command, process.cwd());
  return { pipes: onPipes(absolute), terminal: onPseudoTerminal(absolute) };
}

/** Marks the program that `command` starts. Throws a `UsageError` if it cannot be started at all. */
export async function markProgram(
  command: readonly string[],
  options: Partial<Settings> = {},
): Promise<Report> {
  const settings = settingsOf(options);
  try {
    const findings = await examine(launchersFor(command), settings);
    return makeReport(examinationOf(command, findings, settings), settings.rubric);
  } catch (error) {
    if (!(error instanceof NotRunnable)) throw error;
    throw new UsageError(error.reason(WORDS[settings.language].notes));
  }
}

export function examine(program: Program, settings: Settings): Promise<Findings> {
  const { notes } = WORDS[settings.language];
  return withTemporaryFolder(
    (folder) => settings.brief.examine(program, folder, settings),
    (findings, folder) => findings.notes.add(notes.leftFiles(folder)),
  );
}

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
  const { notes, transcripts } = findings;
  return { command, seed, checks, notes: [...notes], language, title: brief.title, transcripts };
}

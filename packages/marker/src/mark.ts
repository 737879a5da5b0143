import { randomInt } from 'node:crypto';
import { NotRunnable, UsageError } from './errors.ts';
import { Exam } from './exam.ts';
import type { Findings } from './findings.ts';
import { type Launcher, onPipes } from './program/child.ts';
import { withTemporaryFolder } from './program/cleanup.ts';
import { withAbsolutePaths } from './program/command.ts';
import { onPseudoTerminal } from './program/pseudo-terminal.ts';
import { type Failure, makeReport, type Report } from './report.ts';
import { DEFAULT_RUBRIC, type Rubric } from './rubric.ts';
import { opening } from './scenarios/opening.ts';
import { SCENARIOS } from './scenarios/scenarios.ts';
import { type Language, WORDS } from './words/words.ts';

export interface Settings {
  /** Repeats the marker's own choices. */
  readonly seed: number;
  /** The time limit for one answer, on an idle machine. */
  readonly seconds: number;
  readonly rubric: Rubric;
  readonly language: Language;
}

/** The ways to start one program. */
export interface Launchers {
  readonly pipes: Launcher;
  readonly terminal?: Launcher;
}

export function settingsOf({
  seed = randomInt(1_000_000),
  seconds = 10,
  rubric = DEFAULT_RUBRIC,
  language = 'en',
}: Partial<Settings>): Settings {
  return { seed, seconds, rubric, language };
}

export function launchersFor(command: readonly string[]): Launchers {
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
    return makeReport(command, await examine(launchersFor(command), settings), settings);
  } catch (error) {
    if (!(error instanceof NotRunnable)) throw error;
    throw new UsageError(error.reason(WORDS[settings.language].notes));
  }
}

export function examine({ pipes, terminal }: Launchers, settings: Settings): Promise<Findings> {
  const { notes } = WORDS[settings.language];
  return withTemporaryFolder(
    (root) =>
      playScenarios(
        new Exam(pipes, root, settings),
        terminal && new Exam(terminal, root, settings),
      ),
    (findings, root) => findings.notes.add(notes.leftFiles(root)),
  );
}

/** The first time that a prompt goes missing, sees whether it comes `onTerminal`, and if so moves there. */
async function playScenarios(exam: Exam, onTerminal?: Exam): Promise<Findings> {
  const { findings, words } = exam;
  const hasOpened = await opening(exam);
  let untried = onTerminal;
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const missing = hasOpened
      ? findings.failuresOf('prompts').find(({ problem }) => problem === words.unprompted)
      : [...findings.failuresOf('prompts'), ...findings.failuresOf('runs')].at(-1);
    if (missing && untried) {
      if (await promptsAfter(missing, untried, findings)) return markOnTerminal(untried, missing);
      untried = undefined;
    }
    // A program that never reaches its first prompt has nothing more to show.
    if (!hasOpened) break;
    exam.beginScenario(name);
    await scenario(exam);
  }
  return findings;
}

async function promptsAfter(
  { options, typed }: Failure,
  exam: Exam,
  findings: Findings,
): Promise<boolean> {
  let hasPrompted = false;
  try {
    await exam.run(
      options,
      async (run) => {
        for (const line of typed) if (run.answer.stop.kind === 'prompt') await run.type(line);
        hasPrompted = run.answer.stop.kind === 'prompt';
      },
      { isTrial: true },
    );
  } catch (error) {
    if (!(error instanceof NotRunnable)) throw error;
    const { notes } = exam.words;
    findings.notes.add(notes.noTerminal(`${error.reason(notes)}.`));
  }
  return hasPrompted;
}

async function markOnTerminal(exam: Exam, onPipes: Failure): Promise<Findings> {
  const { findings, words } = exam;
  findings.notes.add(words.notes.onTerminal);
  await playScenarios(exam);
  // Added last, so that it explains away nothing that goes wrong at the terminal.
  findings.isSettled = false;
  findings.fail('prompts', { ...onPipes, problem: words.needsTerminal });
  return findings;
}

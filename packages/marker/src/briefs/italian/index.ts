import { isDeepStrictEqual } from 'node:util';
import { type Assignment, BUILT_IN } from '@battleship/assignment';
import { REQUIREMENTS, type Requirement, WEIGHTS } from '@battleship/assignment/requirements';
import { asNotRunnable, type Launcher } from '@battleship/programs';
import type { Brief } from '../../brief.ts';
import type { Counterexample, Findings } from '../../findings.ts';
import { describeObstacle, inEachLanguage, WORDS } from '../../words/words.ts';
import { Exam } from './exam.ts';
import { optionsOf } from './model/ships.ts';
import { stemOf } from './prompts.ts';
import { opening } from './scenarios/opening.ts';
import { SCENARIOS } from './scenarios/scenarios.ts';
import { FIVE_SHIPS } from './scenarios/setups.ts';

const LINES_QUOTED = 8;

/** A fault that comes by chance must not hide what a scenario checks, so it is played again. */
const MAX_REPLAYS = { ofOne: 6, ofAll: 40 };

/** The Italian brief's game, with this assignment's words, symbols and contact rule. */
export function italianBrief(assignment: Assignment): Brief<Requirement> {
  const hint = new RegExp(stemOf(assignment.words.placePrompt), 'iu');
  const game = gameOf(assignment);
  const usualOptions = optionsOf(FIVE_SHIPS).flat();
  return {
    name: 'italian',
    title: assignment.title,
    assignment,
    identity: isDeepStrictEqual(game, gameOf(BUILT_IN.it)) ? undefined : JSON.stringify(game),
    weights: WEIGHTS,
    titles: inEachLanguage((words) => words.italian.titles(assignment)),
    hint,
    usualOptions,
    async isWanted({ pipes }, settings) {
      let output = '';
      const exam = new Exam(assignment, { launch: pipes }, settings);
      await exam.run(usualOptions, async ({ answer }) => {
        output = answer.stdout;
      });
      return hint.test(output);
    },
    examine({ pipes, terminal, language }, settings) {
      const examOn = (launch: Launcher): Exam =>
        new Exam(assignment, { launch, writtenIn: language }, settings);
      return playScenarios(examOn(pipes), terminal && examOn(terminal));
    },
  };
}

function gameOf({ words, symbols, contact }: Assignment): Partial<Assignment> {
  return { words, symbols, contact };
}

/** The first time that a prompt goes missing, sees whether it comes `onTerminal`, and if so moves there. */
async function playScenarios(exam: Exam, onTerminal?: Exam): Promise<Findings<Requirement>> {
  const { findings, words } = exam;
  const hasOpened = await opening(exam);
  let untried = onTerminal;
  let replays = 0;
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const missing = hasOpened
      ? findings.failuresOf('prompts').find(({ problem }) => problem === words.unprompted)
      : [...findings.failuresOf('prompts'), ...findings.failuresOf('runs')].at(-1);
    if (missing && untried) {
      if (await promptsAfter(missing, untried, findings)) return markOnTerminal(untried, missing);
      untried = undefined;
    }
    if (missing && !hasOpened) {
      findings.cannotJudge(describeFalseStart(missing, exam));
      break;
    }
    for (let replay = 0; replay <= MAX_REPLAYS.ofOne; replay++) {
      exam.beginScenario(replay === 0 ? name : `${name} ${replay}`);
      await scenario(exam);
      if (!exam.wasCutShort || ++replays > MAX_REPLAYS.ofAll) break;
    }
  }
  // Its faults would only be those of a program that was written for another assignment.
  if (hasOpened && !exam.hasUsedWords) {
    const printed = exam.firstScreen.trimEnd().split(/\r?\n/).slice(-LINES_QUOTED);
    const sentence = `${WORDS[exam.language].labels.otherWords} ${words.notes.itPrinted}`;
    findings.cannotJudge([sentence, ...printed].join('\n'), ...REQUIREMENTS);
  }
  return findings;
}

/** What a program did in place of showing its first prompt, and the start of what it printed. */
function describeFalseStart(failure: Counterexample, { words: { notes } }: Exam): string {
  const sentence = notes.neverPrompted(failure.problem, failure.options.join(' '));
  const printed = [failure.actual, failure.stderr]
    .filter((text) => text.trim() !== '')
    .flatMap((text) => text.trimEnd().split(/\r?\n/, LINES_QUOTED));
  return printed.length > 0 ? [`${sentence} ${notes.itPrinted}`, ...printed].join('\n') : sentence;
}

async function promptsAfter(
  { options, typed }: Counterexample,
  exam: Exam,
  findings: Findings<Requirement>,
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
    const cause = describeObstacle(asNotRunnable(error).obstacle, exam.language);
    findings.notes.add(exam.words.notes.noTerminal(cause));
  }
  return hasPrompted;
}

async function markOnTerminal(exam: Exam, onPipes: Counterexample): Promise<Findings<Requirement>> {
  const { findings, words } = exam;
  findings.notes.add(words.notes.onTerminal);
  await playScenarios(exam);
  // Added last, so that it explains away nothing that goes wrong at the terminal.
  findings.isSettled = false;
  findings.fail('prompts', { ...onPipes, problem: words.needsTerminal });
  return findings;
}

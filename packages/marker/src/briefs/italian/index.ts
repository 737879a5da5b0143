import { keepObstacle } from '@battleship/programs';
import type { Brief } from '../../brief.ts';
import type { Counterexample, Findings } from '../../findings.ts';
import { describeObstacle, inEachLanguage } from '../../words/words.ts';
import { Exam } from './exam.ts';
import { optionsOf } from './model/ships.ts';
import { type Requirement, WEIGHTS } from './requirements.ts';
import { opening } from './scenarios/opening.ts';
import { SCENARIOS } from './scenarios/scenarios.ts';
import { FIVE_SHIPS } from './scenarios/setups.ts';

const PROMPT_WORD = /posiziona/i;
const ERROR_LINES_NOTED = 6;

export const ITALIAN: Brief<Requirement> = {
  name: 'italian',
  title: 'Affonda la flotta',
  weights: WEIGHTS,
  titles: inEachLanguage((words) => words.italian.titles),
  hint: PROMPT_WORD,
  async isWanted({ pipes }, folder, settings) {
    let output = '';
    await new Exam(pipes, folder, settings).run(
      optionsOf(FIVE_SHIPS).flat(),
      async ({ answer }) => {
        output = answer.stdout;
      },
    );
    return PROMPT_WORD.test(output);
  },
  examine: ({ pipes, terminal }, folder, settings) =>
    playScenarios(
      new Exam(pipes, folder, settings),
      terminal && new Exam(terminal, folder, settings),
    ),
};

/** The first time that a prompt goes missing, sees whether it comes `onTerminal`, and if so moves there. */
async function playScenarios(exam: Exam, onTerminal?: Exam): Promise<Findings<Requirement>> {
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
    if (!hasOpened) {
      const errors = missing?.stderr.trimEnd().split('\n', ERROR_LINES_NOTED).join('\n');
      if (errors) findings.notes.add(words.notes.neverPrompted(errors));
      break;
    }
    exam.beginScenario(name);
    await scenario(exam);
  }
  return findings;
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
    const cause = describeObstacle(keepObstacle(error).obstacle, exam.language);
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

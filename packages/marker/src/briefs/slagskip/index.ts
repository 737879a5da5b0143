import { asNotRunnable, type Obstacle, type Prepared } from '@battleship/programs';
import type { Brief, ExamSettings } from '../../brief.ts';
import type { Findings } from '../../findings.ts';
import { describeObstacle, inEachLanguage } from '../../words/words.ts';
import { checkConsole } from './console/checks.ts';
import { looksPlayable } from './console/learning.ts';
import { Exam } from './exam.ts';
import { checkInterface } from './interface/checks.ts';
import { HARNESS } from './interface/harness.ts';
import { CONSOLE, INTERFACE, type Requirement, requirementsOf } from './requirements.ts';

export const SLAGSKIP: Brief<Requirement> = {
  name: 'slagskip',
  title: 'Slagskip',
  weights: { ...CONSOLE, ...INTERFACE },
  titles: inEachLanguage((words) => words.slagskip.titles),
  hint: /^(?=.*(battleship|slagskip))(?=.*(System\.in|input\(|stdin))/is,
  harness: HARNESS,
  isWanted: (launchers, settings) => looksPlayable(new Exam(settings), launchers),
  examine,
};

/** The console is compulsory and the interface is not. Either may fail to build without the other. */
async function examine(program: Prepared, settings: ExamSettings): Promise<Findings<Requirement>> {
  const exam = new Exam(settings);
  const { findings, words, language } = exam;
  const unbuilt = await checkConsole(exam, program).catch(asNotRunnable);
  if (unbuilt && !program.harness) throw unbuilt;
  if (unbuilt) {
    const { obstacle } = unbuilt;
    const cause = describeObstacle(obstacle, language);
    exam.leaveByHand(isAppOnly(obstacle) ? words.noConsole : words.consoleNotBuilt(cause), '');
  }

  exam.beginScenario('interface');
  const undriven = await checkInterface(exam, program.harness).catch(asNotRunnable);
  if (undriven) {
    const reason = words.interfaceNotBuilt(describeObstacle(undriven.obstacle, language));
    findings.cannotJudge(reason, ...requirementsOf(INTERFACE));
  }
  return findings;
}

/** The brief also offers a JavaFX app, and some hand in nothing else to play with. */
function isAppOnly(obstacle: Obstacle): boolean {
  if (obstacle.code === 'no-program') return true;
  return obstacle.code === 'does-not-compile' && obstacle.errors.includes('package javafx');
}

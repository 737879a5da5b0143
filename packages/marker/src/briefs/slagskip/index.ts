import { keepObstacle, NotRunnable, type Obstacle, type Prepared } from '@battleship/programs';
import type { Brief, ExamSettings } from '../../brief.ts';
import type { Findings } from '../../findings.ts';
import { describeObstacle, inEachLanguage } from '../../words/words.ts';
import { lastBoardIn } from './console/boards.ts';
import { checkConsole } from './console/checks.ts';
import { Exam } from './exam.ts';
import { checkInterface } from './interface/checks.ts';
import { HARNESS } from './interface/harness.ts';
import { CONSOLE, INTERFACE, type Requirement, requirementsOf } from './requirements.ts';
import { PAUSE } from './run.ts';

export const SLAGSKIP: Brief<Requirement> = {
  name: 'slagskip',
  title: 'Slagskip',
  weights: { ...CONSOLE, ...INTERFACE },
  titles: inEachLanguage((words) => words.slagskip.titles),
  hint: /^(?=.*(battleship|slagskip))(?=.*(System\.in|input\(|stdin))/is,
  harness: HARNESS,
  // A trial of the board class may print a board too, but does not wait for a shot.
  isWanted: ({ pipes }, folder, settings) =>
    new Exam(folder, settings).run(pipes, async (run) => {
      const board = await run.until(lastBoardIn, PAUSE.long);
      if (board) await run.settle(PAUSE.medium);
      return board !== undefined && !run.exit;
    }),
  examine,
};

/** The console and the interface are checked apart, and either may be missing or fail to build. */
async function examine(
  { pipes, harness }: Prepared,
  folder: string,
  settings: ExamSettings,
): Promise<Findings<Requirement>> {
  const exam = new Exam(folder, settings);
  const { findings, words } = exam;
  const played = await checkConsole(exam, pipes).catch(keepObstacle);
  if (!harness) findings.notes.add(words.noInterface);
  const driven = harness ? await checkInterface(exam, harness).catch(keepObstacle) : false;

  const parts = [
    { outcome: played, other: driven, part: CONSOLE, first: 'runs' },
    { outcome: driven, other: played, part: INTERFACE, first: 'no-arguments' },
  ] as const;
  for (const { outcome, other, part, first } of parts) {
    if (outcome === true) continue;
    const obstacle = outcome instanceof NotRunnable ? outcome.obstacle : undefined;
    if (!obstacle || isAppOnly(obstacle)) {
      if (obstacle) findings.notes.add(words.noConsole);
      findings.exempt(...requirementsOf(part));
    } else if (other !== true) throw outcome;
    else
      exam.fail(first, words.notBuilt, {
        expected: words.itBuilds,
        actual: describeObstacle(obstacle, settings.language),
      });
  }
  return findings;
}

/** The brief offers a JavaFX app, which has no place here, for playing in a window. */
function isAppOnly(obstacle: Obstacle): boolean {
  if (obstacle.code === 'no-program') return true;
  return obstacle.code === 'does-not-compile' && obstacle.errors.includes('package javafx');
}

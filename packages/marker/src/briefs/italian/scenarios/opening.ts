import type { Exam, RunOptions } from '../exam.ts';
import { Placing } from '../judge/placing.ts';
import { type BoardAndFleet, optionsOf, shipAt } from '../model/ships.ts';
import { leave } from './basics.ts';
import { FIVE_SHIPS, SEVEN_SHIPS, SMALL } from './setups.ts';

// The first runs also find out how to get past a slip that would otherwise stop every game.

/** Against every edge, in no order of size. */
const SHIPS = [
  shipAt(3, 4, 'd', 'V'),
  shipAt(2, 1, 'a', 'H'),
  shipAt(4, 10, 'g', 'H'),
  shipAt(3, 8, 'a', 'V'),
  shipAt(2, 1, 'j', 'V'),
];

const TRIAL = { isTrial: true };

/** Says whether the program gets as far as a prompt. */
export async function opening(exam: Exam): Promise<boolean> {
  const { findings, workarounds } = exam;
  let hasPrompted = false;
  const open = async (setup: BoardAndFleet): Promise<void> => {
    await exam.run(optionsOf(setup).flat(), async (run) => {
      hasPrompted ||= run.answer.stop.kind === 'prompt';
      return new Placing(run, setup);
    });
  };
  await open(SMALL);
  // A board of the wrong size ends that run before its list is read, and a small one may crash it.
  if (findings.statusOf('board-size') === 'failed' || exam.wasCutShort) await open(FIVE_SHIPS);
  if (findings.statusOf('ships-to-place') === 'failed') {
    workarounds.countFirst = true;
    workarounds.countFirst = await takesFleet(exam);
    if (workarounds.countFirst) findings.notes.add(exam.words.notes.countFirst);
  }
  return hasPrompted;
}

/** Whether it lists no other ships than those of `-n` as it is now written, and lets them be placed. */
async function takesFleet(exam: Exam): Promise<boolean> {
  let isInDoubt = true;
  const look = async ({ run }: Placing): Promise<void> => {
    isInDoubt = run.isFleetInDoubt;
  };
  await exam.place(FIVE_SHIPS, look, TRIAL);
  if (isInDoubt) return false;
  return (await placeShips(exam, false, TRIAL)) || placeShips(exam, true, TRIAL);
}

/** Settles on capital directions, unless only small ones work. */
export async function chooseCase(exam: Exam): Promise<void> {
  if (await placeShips(exam, false, TRIAL)) return;
  exam.workarounds.lowerCase = await placeShips(exam, true, TRIAL);
  await placeShips(exam, exam.workarounds.lowerCase);
}

/** Tries the other case. */
export async function directions(exam: Exam): Promise<void> {
  const topic = 'directions';
  if (await placeShips(exam, !exam.workarounds.lowerCase, { topic })) exam.findings.pass(topic);
}

async function placeShips(exam: Exam, lowerCase: boolean, options?: RunOptions): Promise<boolean> {
  const script = async (placing: Placing): Promise<void> => {
    placing.lowerCase = lowerCase;
    for (const ship of SHIPS) await placing.place(ship);
    if (options?.topic) await leave(exam, placing.run);
  };
  return exam.place(options?.topic ? SEVEN_SHIPS : FIVE_SHIPS, script, options);
}

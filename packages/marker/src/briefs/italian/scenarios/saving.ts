import { type RunFolder, withRunFolder } from '@battleship/programs';
import type { Counterexample, Input } from '../../../findings.ts';
import type { Exam, RunOptions } from '../exam.ts';
import { Battle } from '../judge/battle.ts';
import { checkNothingElse } from '../judge/display.ts';
import type { Run } from '../judge/run.ts';
import type { Board } from '../model/board.ts';
import type { BoardAndFleet } from '../model/ships.ts';
import { EIGHT_SHIPS } from './setups.ts';

/** Enough for a computer that forgets its shots to show it, and too few for it to have won. */
const TURNS_BEFORE_SAVING = 19;

export const NAME = 'partita';
const LATER_NAME = 'seconda';

interface Saved {
  readonly own: Board;
  readonly enemy: Board;
  /** What to report if nothing was saved after all. */
  readonly asFailure: Counterexample;
}

export function saving(exam: Exam): Promise<void> {
  return saveAndLoad(exam, EIGHT_SHIPS, TURNS_BEFORE_SAVING);
}

/** Saves a game under two names a turn apart, and plays the earlier one to its end. */
export function saveAndLoad(exam: Exam, setup: BoardAndFleet, turns: number): Promise<void> {
  return withRunFolder((folder) => saveAndLoadIn(folder, exam, setup, turns));
}

async function saveAndLoadIn(
  folder: RunFolder,
  exam: Exam,
  setup: BoardAndFleet,
  turns: number,
): Promise<void> {
  const { findings } = exam;
  const { saved, savedBy } = await save(exam, setup, turns, folder);
  if (!saved) return;
  const resume = (run: Run): Battle => new Battle(run, saved.own.copy(), saved.enemy.copy());
  const load = (options: string[], how: RunOptions): Promise<boolean> =>
    exam.run(options, async (run) => exam.fire(resume(run), 'ship'), { ...how, folder, savedBy });

  // A program may add an extension, and then may or may not expect it after -l. One that keeps
  // its saves elsewhere passes too, if it finds the right one again.
  const file = findSave(folder);
  const isFound = file === NAME || (await load(['-l', NAME], { isTrial: true }));
  const name = isFound ? NAME : file;
  if (!name) return findings.fail('save', saved.asFailure);
  findings.pass('save');

  const playOn = async (run: Run): Promise<void> => {
    const battle = resume(run);
    await battle.spy();
    await exam.playOut(battle, 'ship');
  };
  const isResumed = await exam.run(['-l', name], playOn, { topic: 'load', folder, savedBy });
  if (!isResumed || findings.statusOf('load') === 'failed') return;
  findings.pass('load');

  const topic = 'load-ignores-options';
  if (await load(['-r', '7', '-l', name, '-c', '12', '-n', '5:1'], { topic })) findings.pass(topic);
}

async function save(
  exam: Exam,
  setup: BoardAndFleet,
  turns: number,
  folder: RunFolder,
): Promise<{ saved?: Saved; savedBy?: Input }> {
  let saved: Saved | undefined;
  let savedBy: Input | undefined;
  const script = async (battle: Battle): Promise<void> => {
    const { run, own, enemy } = battle;
    const { words } = run.dialogue;
    savedBy = run.input;
    // One ship sunk, one wounded, and the rest misses.
    const hits = (enemy.ships[0]?.length ?? 0) + 1;
    for (let turn = 0; turn < turns && !battle.winner; turn++) {
      await exam.fire(battle, turn < hits ? 'ship' : 'sea');
    }
    if (battle.winner) return;
    await run.about('save', async () => {
      const boards = { own: own.copy(), enemy: enemy.copy() };
      const expected = await battle.command(`${words.save} ${NAME}`);
      saved = { ...boards, asFailure: run.failureOf(run.words.noFile, run.words.aFile(NAME)) };
      // Words about a command that does not work are no second fault.
      if (expected && findSave(folder)) checkNothingElse(run, expected);
      await exam.fire(battle, 'sea');
      if (!battle.winner) await battle.command(`${words.save} ${LATER_NAME}`);
    });
    // Some programs close the file only as they leave.
    if (!battle.winner) await run.type(words.quit);
  };
  await exam.play(setup, script, { folder });
  return { saved, savedBy };
}

function findSave(folder: RunFolder): string | undefined {
  const files = folder.written();
  return files.includes(NAME) ? NAME : files.find((file) => file.startsWith(NAME));
}

import { readdir } from 'node:fs/promises';
import type { Exam, RunOptions } from '../exam.ts';
import { Battle } from '../judge/battle.ts';
import type { Run } from '../judge/run.ts';
import type { Board } from '../model/board.ts';
import { EIGHT_SHIPS } from './setups.ts';

/** Enough for a computer that forgets its shots to show it, and too few for it to have won. */
const TURNS_BEFORE_SAVING = 20;

interface Saved {
  readonly own: Board;
  readonly enemy: Board;
}

/** Saves a game under two names a turn apart, and plays the earlier one to its end. */
export async function saving(exam: Exam): Promise<void> {
  const folder = await exam.newFolder();
  const saved = await save(exam, folder);
  if (!saved) return;
  const resume = (run: Run): Battle => new Battle(run, saved.own.copy(), saved.enemy.copy());
  const load = (options: string[], how: RunOptions): Promise<boolean> =>
    exam.run(options, async (run) => exam.fire(resume(run), 'ship'), { ...how, folder });

  // A program may add an extension, and then may or may not expect it after -l.
  const files = await readdir(folder).catch((): string[] => []);
  const file = files.includes('partita') ? 'partita' : files.find((it) => it.startsWith('partita'));
  const needsExtension =
    file && file !== 'partita' && !(await load(['-l', 'partita'], { isTrial: true }));
  const name = needsExtension ? file : 'partita';

  // One that keeps its saves elsewhere passes too, if it finds the right one again.
  const topic = file ? 'load' : 'save';
  if (file) exam.findings.pass('save');
  const isResumed = await exam.run(
    ['-l', name],
    async (run) => {
      const battle = resume(run);
      await battle.spy();
      await exam.playOut(battle, 'ship');
    },
    { topic, folder },
  );
  if (!isResumed || exam.findings.statusOf(topic) === 'failed') return;
  exam.findings.pass('save');
  exam.findings.pass('load');

  const options = ['-r', '7', '-l', name, '-c', '12', '-n', '5:1'];
  if (await load(options, { topic: 'load-ignores-options' })) {
    exam.findings.pass('load-ignores-options');
  }
}

async function save(exam: Exam, folder: string): Promise<Saved | undefined> {
  let saved: Saved | undefined;
  const script = async (battle: Battle): Promise<void> => {
    // One ship sunk, one wounded, and the rest misses.
    const hits = (battle.enemy.ships[0]?.length ?? 0) + 1;
    for (let turn = 0; turn < TURNS_BEFORE_SAVING && !battle.winner; turn++) {
      await exam.fire(battle, turn < hits ? 'ship' : 'sea');
    }
    if (battle.winner) return;
    await battle.run.about('save', async () => {
      const { own, enemy } = battle;
      const asSaved = { own: own.copy(), enemy: enemy.copy() };
      await battle.command('salva partita');
      saved = asSaved;
      await exam.fire(battle, 'sea');
      if (!battle.winner) await battle.command('salva seconda');
    });
    // Some programs close the file only as they leave.
    if (!battle.winner) await battle.run.type('quit');
  };
  await exam.play(EIGHT_SHIPS, script, { folder });
  return saved;
}

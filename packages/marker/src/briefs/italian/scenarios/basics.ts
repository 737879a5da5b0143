import type { Exam } from '../exam.ts';
import { checkNothingElse } from '../judge/display.ts';
import { checkEnded, hasEnded } from '../judge/ending.ts';
import type { Run } from '../judge/run.ts';
import { playAtEdges } from './chance.ts';
import { EIGHT_SHIPS, FIVE_SHIPS, ONE_SHIP } from './setups.ts';

const MAX_SHORT_GAMES = 8;

/** The user fires first and never misses, so no computer can get there sooner. */
export async function winning(exam: Exam): Promise<void> {
  await exam.play(EIGHT_SHIPS, (battle) => exam.playOut(battle, 'ship'));
}

/**
 * The user puts off the last hit until no other cell is left. A computer that fires at random can
 * still be a shot too late, so short games follow until it wins one.
 */
export async function losing(exam: Exam): Promise<void> {
  let isPlayedOut = await playAtEdges(exam, async (battle) => {
    for (let turn = 0; turn < 10; turn++) await exam.fire(battle, turn % 2 ? 'ship' : 'sea');
    while (!battle.winner && battle.own.afloat().length === EIGHT_SHIPS.fleet.length) {
      await exam.fire(battle, 'sea');
    }
    if (!battle.winner) await battle.spy();
    await exam.playOut(battle, 'sea');
  });
  for (let game = 0; game < MAX_SHORT_GAMES && (isPlayedOut || exam.wasCutShort); game++) {
    if (exam.findings.statusOf('loss') !== 'not-checked') return;
    isPlayedOut = await exam.play(ONE_SHIP, (battle) => exam.playOut(battle, 'sea'));
  }
}

/**
 * Ends a run that has served its purpose with the command to quit. If that works, `quitting` can save
 * a start of the program. If not, it finds the fault in fewer lines.
 */
export async function leave(exam: Exam, run: Run): Promise<void> {
  const prompt = run.promptMeant();
  if (!prompt) return;
  await run.type(run.dialogue.words.quit);
  if (hasEnded(run) && run.blocks.length === 0) exam.quitsAt.add(prompt);
}

export async function quitting(exam: Exam): Promise<void> {
  const { quitsAt, dialogue, findings } = exam;
  if (quitsAt.size > 0) findings.pass('quit');
  if (!quitsAt.has('placePrompt')) {
    await exam.place(FIVE_SHIPS, async ({ run }) => {
      await run.type(dialogue.words.quit);
      checkEnded(run, 'quit', '');
    });
  }
  if (quitsAt.has('playPrompt')) return;
  await exam.play(FIVE_SHIPS, async ({ run }) => {
    await run.type(dialogue.words.quit);
    // Only at this prompt does the Italian brief's example show that nothing follows.
    if (checkEnded(run, 'quit', '')) checkNothingElse(run, []);
  });
}

/** Repeats a miss, a hit and a sinking shot, and then sees that the ships last as they should. */
export async function repeating(exam: Exam): Promise<void> {
  await exam.play(FIVE_SHIPS, async (battle) => {
    const ship = battle.enemy.ships.find(({ length }) => length === 3);
    const sea = exam.random.pick(battle.enemy.openSea());
    // An illegal fleet cannot be followed, and the next one may be legal.
    exam.wasCutShort = battle.enemy.known === 'cells';
    if (!ship || !sea || battle.enemy.known !== 'ships') return;
    await battle.run.about('repeated-shot', async () => {
      for (const cell of [sea, ...ship]) {
        await battle.fire(cell);
        await battle.fireAgain(cell);
      }
      await exam.playOut(battle, 'ship');
    });
    exam.findings.pass('repeated-shot');
  });
}

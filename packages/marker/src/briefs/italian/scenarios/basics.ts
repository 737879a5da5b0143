import type { Exam } from '../exam.ts';
import { checkNothingElse } from '../judge/display.ts';
import { checkEnded } from '../judge/ending.ts';
import { shipAt } from '../model/ships.ts';
import { playAtEdges } from './chance.ts';
import { EIGHT_SHIPS, EXAMPLE, FIVE_SHIPS, ONE_SHIP } from './setups.ts';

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

/** The Italian brief's own example, as far as it does not depend on the computer's choices. */
export async function example(exam: Exam): Promise<void> {
  const { contact } = exam.dialogue;
  await exam.place(EXAMPLE, async (placing) => {
    await placing.place(shipAt(4, 1, 'a', 'H'));
    if (contact !== 'any') await placing.refuse('side-contact', '3:1,e,V', 'position-message');
    await placing.refuse('bad-placement-input', '3:e,2,V', 'coordinates-message');
    if (contact === 'none') await placing.place(shipAt(3, 3, 'e', 'V'));
    else await placing.run.about('corner-contact', () => placing.place(shipAt(3, 2, 'e', 'V')));
    await placing.place(shipAt(2, 3, 'b', 'H'));
    await exam.playOut(await exam.beginBattle(placing), 'ship');
  });
}

export async function quitting(exam: Exam): Promise<void> {
  await exam.place(FIVE_SHIPS, async ({ run }) => {
    await run.type(run.dialogue.words.quit);
    checkEnded(run, 'quit', '');
  });
  await exam.play(FIVE_SHIPS, async ({ run }) => {
    await run.type(run.dialogue.words.quit);
    // Only at this prompt does the example show that nothing follows.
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

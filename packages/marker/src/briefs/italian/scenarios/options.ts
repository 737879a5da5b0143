import type { Requirement } from '@battleship/assignment/requirements';
import type { Exam } from '../exam.ts';
import { Placing } from '../judge/placing.ts';
import type { Run } from '../judge/run.ts';
import { type BoardAndFleet, LETTERS, optionsOf, shipAt } from '../model/ships.ts';
import { FIVE_SHIPS, LARGEST, TALL, WIDE } from './setups.ts';

// These are about the brief's own command line, so none is checked if the program cannot read that.

/** Places a ship in the far corner, fires there, and tries just beyond it. */
async function reachFarCorner(
  exam: Exam,
  setup: BoardAndFleet,
  topic: Requirement,
): Promise<boolean> {
  const { rows, columns } = setup;
  const script = async (placing: Placing): Promise<void> => {
    await placing.place(shipAt(5, rows, LETTERS.charAt(columns - 5), 'H'));
    const battle = await exam.beginBattle(placing);
    await battle.fire({ row: rows - 1, column: columns - 1 });
    if (exam.findings.statusOf('bad-shot-input') === 'passed') {
      await battle.refuse(topic, `${rows + 1},a`);
      await battle.refuse(topic, `1,${LETTERS[columns]}`);
    }
    for (let turn = 0; turn < 6; turn++) await exam.fire(battle, 'ship');
  };
  return exam.place(setup, script, { topic });
}

export async function boardSize(exam: Exam): Promise<void> {
  if (exam.workarounds.countFirst) return;
  const isWide = await reachFarCorner(exam, WIDE, 'board-size');
  const isTall = await reachFarCorner(exam, TALL, 'board-size');
  if (isWide && isTall) exam.findings.pass('board-size');
}

export async function largestBoard(exam: Exam): Promise<void> {
  if (exam.workarounds.countFirst) return;
  if (await reachFarCorner(exam, LARGEST, 'largest-board')) exam.findings.pass('largest-board');
}

export async function optionOrder(exam: Exam): Promise<void> {
  if (exam.workarounds.countFirst) return;
  const setup = exam.findings.statusOf('board-size') === 'failed' ? FIVE_SHIPS : WIDE;
  const [r, c, n] = optionsOf(setup);
  const topic = 'option-order';
  const begin = async (run: Run): Promise<void> => {
    const placing = new Placing(run, setup);
    exam.findings.pass(topic);
    // The order has been judged. A long game costs less than a start, and may show a rare fault.
    run.topic = undefined;
    await exam.playOut(await exam.beginBattle(placing), 'sea');
  };
  // With the usual order, these put each option in each place, and each pair both ways round.
  for (const order of [
    [c, n, r],
    [n, r, c],
  ]) {
    await exam.run(order.flat(), begin, { topic });
  }
}

/** The brief does not say what happens instead, so anything but such a board will do. */
export async function sizeLimit(exam: Exam): Promise<void> {
  if (exam.workarounds.countFirst) return;
  for (const beyond of [{ rows: 21 }, { columns: 21 }]) {
    await exam.run(optionsOf({ ...FIVE_SHIPS, ...beyond }).flat(), async (run) => {
      const grid = run.all('board')[0]?.grid ?? [];
      const isWithin = grid.length <= 20 && grid.every((looks) => looks.length <= 20);
      run.check('size-limit', isWithin, run.words.beganGame, run.words.noSuchBoard);
    });
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Exam } from '../exam.ts';
import { type BoardAndFleet, type Cell, nameOf, shareSide } from '../model/ships.ts';
import { leave } from './basics.ts';
import { EIGHT_SHIPS, LARGEST } from './setups.ts';

const FLEETS_SEEN = 3;
/** A generator seeded with the time in seconds repeats itself for this long. */
const CLOCK_TICK_MS = 1100;

const STEPS_WATCHED = 20;
const STEPS_OF_A_SWEEP = 15;
const MAX_TURNS_WATCHED = 60;

/** Looks back on the games so far, and plays more only while their fleets are all alike. */
export async function fleetVariety(exam: Exam): Promise<void> {
  const layouts = (): string[] =>
    exam.enemyBoards
      .filter(({ setup }) => setup === EIGHT_SHIPS)
      .map((board) => exam.dialogue.board(board.grid('ship')));
  const isAlike = (): boolean => new Set(layouts()).size < 2;
  for (let seen = layouts().length; seen < FLEETS_SEEN && isAlike(); seen++) {
    await exam.play(EIGHT_SHIPS, async () => {});
  }
  if (!isAlike()) return exam.findings.pass('fleet-varies');
  if (layouts().length < FLEETS_SEEN) return;
  await sleep(CLOCK_TICK_MS);
  await exam.play(EIGHT_SHIPS, async ({ run, enemy }) => {
    if (enemy.known === 'hits') return;
    const problem = run.words.sameFleet(layouts().length);
    run.check('fleet-varies', !isAlike(), problem, run.words.anotherLayout, layouts()[0]);
  });
}

/** One or two cells on or back, along the rows or down the columns, wrapping at the edges. */
function isStepInSequence({ rows, columns }: BoardAndFleet, from: Cell, to: Cell): boolean {
  const [down, across] = [to.row - from.row, to.column - from.column];
  return Math.abs(down * columns + across) <= 2 || Math.abs(across * rows + down) <= 2;
}

/** The most open sea that the program is known to manage, where a search shows best. */
export function emptiestSetup({ findings }: Exam): BoardAndFleet {
  return findings.statusOf('largest-board') === 'passed' ? LARGEST : EIGHT_SHIPS;
}

/** Watches the computer search. Shots beside a wounded ship are good play, and do not count. */
export async function sweeping(exam: Exam): Promise<void> {
  const setup = emptiestSetup(exam);
  await exam.play(setup, async (battle) => {
    const { run, own } = battle;
    const shots: Cell[] = [];
    const steps: boolean[] = [];
    for (let turn = 0; turn < MAX_TURNS_WATCHED && steps.length < STEPS_WATCHED; turn++) {
      const wounds = own.afloat().flatMap((ship) => ship.filter((cell) => own.isTried(cell)));
      await exam.fire(battle, 'sea');
      for (const { cell } of run.all('computer').slice(0, 1)) {
        const last = shots.at(-1);
        const isChase = wounds.some((wound) => shareSide(wound, cell));
        if (last && !isChase) steps.push(isStepInSequence(setup, last, cell));
        shots.push(cell);
      }
      if (battle.winner) break;
    }
    if (steps.length === 0) return;
    const inSequence = steps.filter(Boolean).length;
    const problem = run.words.swept(inSequence, steps.length);
    const actual = shots.map(nameOf).join(' ');
    run.check('no-sweep', inSequence < STEPS_OF_A_SWEEP, problem, run.words.scatteredShots, actual);
    await leave(exam, run);
  });
}

// A fault of the computer's may show in one game out of ten. Two copies of a program would then get
// different marks, so these games are made to bring such faults out.
import type { Exam } from '../exam.ts';
import type { Battle } from '../judge/battle.ts';
import { hasCrashed } from '../judge/ending.ts';
import { Placing } from '../judge/placing.ts';
import type { Run } from '../judge/run.ts';
import { optionsOf, type Ship, shipAt } from '../model/ships.ts';
import { EIGHT_SHIPS } from './setups.ts';

/** Two ships along each edge and one in each corner, where a search steps off the board. */
const AT_EDGES = [
  ...[shipAt(4, 1, 'a', 'H'), shipAt(2, 1, 'f', 'H')],
  ...[shipAt(3, 1, 'j', 'V'), shipAt(2, 5, 'j', 'V')],
  ...[shipAt(3, 10, 'h', 'H'), shipAt(2, 10, 'd', 'H')],
  ...[shipAt(3, 8, 'a', 'V'), shipAt(2, 4, 'a', 'V')],
];

/** As many ships of three cells as the simplest random placer still finds room for on 20×20. */
const CROWD = { corners: 40, none: 30 };
const CROWDED_FLEETS = 4;
/** A placer that starts its whole fleet again at each clash will never finish, so we wait less. */
const CROWDED_PATIENCE = 0.2;
const MAX_GAMES_FOR_A_CRASH = 30;

/** A game of eight ships, with the user's along the edges unless they cannot be placed there. */
export function playAtEdges(
  exam: Exam,
  script: (battle: Battle) => Promise<unknown>,
): Promise<boolean> {
  return exam.place(EIGHT_SHIPS, async (placing) => {
    const ships = exam.findings.statusOf('placement') === 'failed' ? [] : AT_EDGES;
    for (const ship of ships) await placing.place(ship);
    await script(await exam.beginBattle(placing));
  });
}

/** Long games also show a repeated shot, which grows likelier as the board fills up. */
export async function edges(exam: Exam): Promise<void> {
  await playAtEdges(exam, (battle) => exam.playOut(battle, 'sea'));
  exam.wasCutShort = false;
}

/**
 * A crowded fleet shows ships that touch as often as ten ordinary fleets do. A program need not cope
 * with so many ships, so nothing else that goes wrong here is held against it.
 */
export async function crowding(exam: Exam): Promise<void> {
  const { findings, workarounds } = exam;
  const { contact } = exam.dialogue;
  if (contact === 'any') return;
  const ships = inRows(CROWD[contact]);
  const setup = { rows: 20, columns: 20, fleet: ships.map(({ length }) => length) };
  let last: Run | undefined;
  const look = async (run: Run): Promise<void> => {
    last = run;
    const placing = new Placing(run, setup);
    for (const ship of ships) await placing.place(ship);
    const { enemy } = await exam.beginBattle(placing);
    const [failure] = run.findings.failuresOf('fleet-legal');
    const isWhole = enemy.ships.flat().length === ships.flat().length;
    if (failure && isWhole) findings.fail('fleet-legal', failure);
  };
  const options = optionsOf(setup, workarounds.countFirst).flat();
  for (
    let seen = 0;
    seen < CROWDED_FLEETS && findings.statusOf('fleet-legal') === 'passed';
    seen++
  ) {
    if (!(await exam.run(options, look, { isTrial: true, patience: CROWDED_PATIENCE }))) break;
  }

  // A crash there is a reason to look for the same crash in ordinary games.
  const games = last && hasCrashed(last) ? MAX_GAMES_FOR_A_CRASH : 0;
  for (let game = 0; game < games && findings.statusOf('runs') !== 'failed'; game++) {
    await exam.play(EIGHT_SHIPS, async () => {});
  }
  exam.wasCutShort = false;
}

/** Five ships to a row, in every other row. */
function inRows(count: number): Ship[] {
  return Array.from({ length: count }, (_, index) =>
    shipAt(3, 2 * Math.floor(index / 5) + 1, 'aeimq'.charAt(index % 5), 'H'),
  );
}

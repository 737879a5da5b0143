// A fault of the computer's may show in one game out of ten. Two copies of a program would then get
// different marks, so these games are made to bring such faults out.
import type { Exam } from '../exam.ts';
import type { Battle } from '../judge/battle.ts';
import type { Placing } from '../judge/placing.ts';
import { type Ship, shipAt } from '../model/ships.ts';
import { EIGHT_SHIPS } from './setups.ts';

/** Two ships along each edge and one in each corner, where a search steps off the board. */
const AT_EDGES = [
  ...[shipAt(4, 1, 'a', 'H'), shipAt(2, 1, 'f', 'H')],
  ...[shipAt(3, 1, 'j', 'V'), shipAt(3, 5, 'j', 'V')],
  ...[shipAt(4, 10, 'g', 'H'), shipAt(2, 10, 'd', 'H')],
  ...[shipAt(3, 8, 'a', 'V'), shipAt(2, 4, 'a', 'V')],
];

/** The sizes of the ships in a row of the crowded board, by the column in which each begins. */
const CROWDED_ROW = { a: 4, f: 3, j: 2, m: 2, p: 2 };
/** As many such rows as the simplest random placer still finds room for. */
const CROWDED_ROWS = { corners: 9, none: 6 };
const CROWDED_FLEETS = 2;
/** One that starts its whole fleet again at each clash will never finish, and is not kept waiting. */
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

export async function edges(exam: Exam): Promise<void> {
  await playAtEdges(exam, (battle) => exam.playOut(battle, 'sea'));
}

/**
 * One crowded fleet has as many chances of ships that touch as a dozen ordinary ones. A program need
 * not cope with so many ships, so nothing else that goes wrong here is held against it.
 */
export async function crowding(exam: Exam): Promise<void> {
  const { findings } = exam;
  const { contact } = exam.dialogue;
  if (contact === 'any') return;
  const ships = crowdedShips(CROWDED_ROWS[contact]);
  const setup = { rows: 20, columns: 20, fleet: ships.map(({ length }) => length) };
  const look = async (placing: Placing): Promise<void> => {
    for (const ship of ships) await placing.place(ship);
    const { run, enemy } = await exam.beginBattle(placing);
    const [failure] = run.findings.failuresOf('fleet-legal');
    const isWhole = enemy.ships.flat().length === ships.flat().length;
    if (failure && isWhole) findings.fail('fleet-legal', failure);
  };
  for (let seen = 0; seen < CROWDED_FLEETS; seen++) {
    if (findings.statusOf('fleet-legal') !== 'passed') return;
    if (!(await exam.place(setup, look, { isTrial: true, patience: CROWDED_PATIENCE }))) break;
  }

  // A crash there is a reason to look for the same crash in ordinary games.
  const games = exam.hasCrashed ? MAX_GAMES_FOR_A_CRASH : 0;
  for (let game = 0; game < games && findings.statusOf('runs') !== 'failed'; game++) {
    await exam.play(EIGHT_SHIPS, async () => {});
  }
  exam.hasCrashed = false;
}

function crowdedShips(rows: number): Ship[] {
  return Object.entries(CROWDED_ROW).flatMap(([column, size]) =>
    Array.from({ length: rows }, (_, index) => shipAt(size, 2 * index + 1, column, 'H')),
  );
}

import type { Assignment } from '@battleship/assignment';
import type { Launchers } from '@battleship/programs';
import type { ExamSettings } from '../../brief.ts';
import { Exam } from './exam.ts';
import type { Placing } from './judge/placing.ts';
import type { Run } from './judge/run.ts';
import type { Board } from './model/board.ts';
import type { Cell, Ship } from './model/ships.ts';
import { chooseCase, opening } from './scenarios/opening.ts';
import { testForPeeking } from './scenarios/peeking.ts';
import { LARGEST } from './scenarios/setups.ts';

/** Straight ships that obey the assignment's contact rule. */
export interface Layout {
  readonly rows: number;
  readonly columns: number;
  readonly ships: readonly (readonly Cell[])[];
}

export interface Shelling {
  /** In order, with any that were repeated or off the board. */
  readonly shots: readonly Cell[];
  /** Why the fleet was not sunk, if it was not. */
  readonly problem?: string;
}

/** Peeking wins a contest, so it is looked for harder than in marking. */
const PEEKING_TESTS = [
  // On the board and fleet that most contests use, a program cannot tell the test from a match.
  { setup: { rows: 10, columns: 10, fleet: [5, 4, 3, 3, 2] }, rates: [0.2, 0.5, 0.9] },
  // On a wide sea, even a rare peek stands out from luck.
  { setup: LARGEST, rates: [0.07, 0.2] },
];
const PEEKING_EFFORT = { unlikely: 0.001, maxGames: 40 };

/** The program's computer player, or nothing if it does not speak the dialogue. */
export async function computerOf(
  { pipes, terminal }: Launchers,
  assignment: Assignment,
  settings: ExamSettings,
): Promise<Computer | undefined> {
  for (const launch of terminal ? [pipes, terminal] : [pipes]) {
    const exam = new Exam(assignment, { launch }, settings);
    if (await opening(exam)) {
      await chooseCase(exam);
      return new Computer(exam);
    }
    const isSilent = exam.findings.failuresOf('runs')[0]?.problem === exam.words.silent;
    if (isSilent) break;
  }
  return undefined;
}

/** The computer player in a student's program. It plays one game at a time. */
export class Computer {
  readonly #exam: Exam;
  #games = 0;

  constructor(exam: Exam) {
    this.#exam = exam;
  }

  /**
   * Places these ships as the user's, and watches the computer fire at them. The user spies, and
   * keeps the last hit until no other cell is left, so the computer gets all its shots but one.
   */
  async shotsAt({ rows, columns, ships }: Layout): Promise<Shelling> {
    const exam = this.#exam;
    exam.beginScenario(`match ${this.#games++}`);
    const fleet = ships.map(({ length }) => length).sort((a, b) => b - a);
    let game: { run: Run; own: Board } | undefined;
    const script = async (placing: Placing): Promise<void> => {
      game = placing;
      for (const ship of ships) await placing.place(inReadingOrder(ship));
      const battle = await exam.beginBattle(placing);
      while (!battle.winner && battle.own.afloat().length > 0) await exam.fire(battle, 'sea');
    };
    const isPlayedOut = await exam.place({ rows, columns, fleet }, script);
    if (!game) return { shots: [], problem: exam.words.notes.noGame };

    const { run, own } = game;
    const shots = run.computerShots;
    if (!isPlayedOut && (own.afloat().length > 0 || own.isUntouched())) {
      return { shots, problem: run.lastProblem ?? exam.words.notes.noGame };
    }
    // The user has won just before the computer's last shot, for which one cell was left.
    const isForced = shots.length === rows * columns - 1 && own.openSea().length === 0;
    const left = own.targets();
    if (left.length <= (isForced ? 1 : 0)) return { shots: [...shots, ...left] };
    return { shots, problem: exam.words.notes.outOfTurns(shots.length) };
  }

  /** The evidence in words, if it looks at the user's ships. */
  async peeks(): Promise<string | undefined> {
    const exam = this.#exam;
    for (const { setup, rates } of PEEKING_TESTS) {
      exam.beginScenario(`peeking ${setup.rows}`);
      exam.randomBoards.length = 0;
      const evidence = await testForPeeking(exam, setup, { rates, ...PEEKING_EFFORT });
      if (evidence) return evidence;
    }
    return undefined;
  }
}

function inReadingOrder(cells: readonly Cell[]): Ship {
  return cells.toSorted((a, b) => a.row - b.row || a.column - b.column) as unknown as Ship;
}

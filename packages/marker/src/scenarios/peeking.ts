import type { Exam } from '../exam.ts';
import type { Battle } from '../judge/battle.ts';
import type { Board } from '../model/board.ts';
import type { Cell, Ship } from '../model/ships.ts';
import { emptiestSetup } from './computer.ts';

/** A shot away from the ships that have been hit, with its chance of finding another. */
interface BlindShot {
  readonly chance: number;
  readonly isHit: boolean;
}

/** An honest shot is granted this many times its estimated chance, since the estimate is rough. */
const ALLOWANCE = 1.25;
/** The suspicions: that the computer peeks before this share of its shots. */
const PEEKING_RATES = [0.2, 0.5, 0.9];
/** By Ville's inequality, honest play makes the suspicions this much likelier once in as many markings. */
const LIKELIHOOD_RATIO = 1e6;
/** Honest play ends far below this, so it is not made to play on. */
const DOUBTFUL_RATIO = 0.1;
const MAX_EXTRA_GAMES = 12;
const TURNS_PER_EXTRA_GAME = 40;

/**
 * A sequential test: looks back on every game so far, and plays more while they leave doubt.
 * The brief does not forbid peeking, so it is only noted.
 */
export async function peeking(exam: Exam): Promise<void> {
  const blindShots = (): BlindShot[] =>
    exam.randomBoards.filter(({ known }) => known === 'ships').flatMap(blindShotsAt);
  for (let game = 0; game < MAX_EXTRA_GAMES; game++) {
    const ratio = likelihoodRatioOf(blindShots());
    if (ratio < DOUBTFUL_RATIO || ratio >= LIKELIHOOD_RATIO || !(await watchGame(exam))) break;
  }
  const shots = blindShots();
  if (likelihoodRatioOf(shots) < LIKELIHOOD_RATIO) return;
  const hits = shots.filter(({ isHit }) => isHit).length;
  const byChance = Math.round(shots.reduce((sum, { chance }) => sum + chance, 0));
  exam.findings.notes.add(exam.words.notes.peeks(hits, shots.length, byChance));
}

/** Says whether the game could be played. */
function watchGame(exam: Exam): Promise<boolean> {
  const script = async (battle: Battle): Promise<void> => {
    for (let turn = 0; turn < TURNS_PER_EXTRA_GAME && !battle.winner; turn++) {
      await exam.fire(battle, 'sea');
    }
  };
  return exam.play(emptiestSetup(exam), script, { isTrial: true });
}

/** How much likelier these shots are from a computer that peeks than from an honest one. */
function likelihoodRatioOf(shots: readonly BlindShot[]): number {
  const ratios = PEEKING_RATES.map((rate) =>
    shots.reduce((sum, { chance, isHit }) => {
      const granted = Math.min(1, ALLOWANCE * chance);
      return sum + Math.log(1 - rate + (isHit ? rate / granted : 0));
    }, 0),
  ).map(Math.exp);
  return ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
}

function blindShotsAt(board: Board): BlindShot[] {
  const { rows, columns } = board.setup;
  /** Cells where no ship that is yet to be found can lie. The marker's never touch, even at corners. */
  const ruledOut = new Set<number>();
  const isFree = (row: number, column: number): boolean =>
    row >= 0 &&
    row < rows &&
    column >= 0 &&
    column < columns &&
    !ruledOut.has(row * columns + column);
  const ruleOut = (row: number, column: number): void => {
    if (isFree(row, column)) ruledOut.add(row * columns + column);
  };

  /** The places of a ship of this size that cover `cell`, as a share of all its places. */
  const shareCovering = (cell: Cell, size: number): number => {
    let [covering, all] = [0, 0];
    for (const [lines, length, isDown] of [
      [rows, columns, false],
      [columns, rows, true],
    ] as const) {
      const [cellLine, cellStep] = isDown ? [cell.column, cell.row] : [cell.row, cell.column];
      for (let line = 0; line < lines; line++) {
        for (let step = 0, free = 0; step < length; step++) {
          free = (isDown ? isFree(step, line) : isFree(line, step)) ? free + 1 : 0;
          if (free < size) continue;
          all++;
          if (line === cellLine && cellStep <= step && cellStep > step - size) covering++;
        }
      }
    }
    return covering / all;
  };

  const hidden = new Set<Ship>(board.ships);
  const shots: BlindShot[] = [];
  for (const cell of board.shots()) {
    const ship = board.shipAt(cell);
    const isHit = ship !== undefined && hidden.has(ship);
    if (hidden.size > 0 && isFree(cell.row, cell.column)) {
      const sizes = [...hidden].map(({ length }) => length);
      const byDensity = sizes.reduce((sum, size) => sum + shareCovering(cell, size), 0);
      const byArea = sizes.reduce((sum, size) => sum + size) / (rows * columns - ruledOut.size);
      shots.push({ chance: Math.max(byDensity, byArea), isHit });
    }
    ruleOut(cell.row, cell.column);
    if (!isHit) continue;
    // From here on the computer is taken to know all of this ship, which can only help its case.
    hidden.delete(ship);
    for (const { row, column } of ship) {
      for (const down of [-1, 0, 1])
        for (const across of [-1, 0, 1]) ruleOut(row + down, column + across);
    }
  }
  return shots;
}

import type { Counterexample } from '../../../findings.ts';
import type { Exam } from '../exam.ts';
import { CELLS, type Cell, SHIP_CELLS } from '../levels.ts';
import type { Requirement } from '../requirements.ts';
import { PAUSE, type Run } from '../run.ts';
import { drawBoard, hitsOn, lastBoardIn, type PrintedBoard, readBoards } from './boards.ts';
import type { Aim } from './opening.ts';

/** The one who fires first is 0. */
export type PlayerIndex = 0 | 1;

export interface TypedShot {
  readonly player: PlayerIndex;
  readonly cell: Cell;
  /** Whose board came next, if any did. */
  readonly next: PlayerIndex | undefined;
  /** What it printed besides boards. */
  readonly text: string;
  /** How to see that again. */
  readonly shown: Pick<Counterexample, 'typed' | 'actual' | 'stderr'>;
}

export const otherOf = (player: PlayerIndex): PlayerIndex => (player === 0 ? 1 : 0);

/** Plays both sides. The fleets are the program's own, so all is learnt from the boards it shows. */
export class ConsoleGame {
  player: PlayerIndex = 0;
  /** Set once the game has ended as it should. */
  winner: PlayerIndex | undefined;
  /** What it printed before the first shot, besides the board. */
  opening = '';
  readonly shots: TypedShot[] = [];
  /** Each player's board as it was last shown. */
  readonly views: [string, string] = ['~'.repeat(CELLS.length), '~'.repeat(CELLS.length)];
  readonly run: Run;
  readonly #exam: Exam;
  readonly #aim: Aim;
  /** How many boards it shows when it gives the same player another shot, once it has done so. */
  #boardsToStay = Number.POSITIVE_INFINITY;

  constructor(exam: Exam, run: Run, aim: Aim) {
    this.#exam = exam;
    this.run = run;
    this.#aim = aim;
  }

  async open(): Promise<void> {
    const board = await this.run.until(lastBoardIn);
    this.opening = readBoards(this.run.take(board?.end)).text;
  }

  /** What its player's board shows for a shot. */
  markOf({ player, cell }: TypedShot): string {
    return this.views[player][cell] ?? '~';
  }

  firedBy(player: PlayerIndex): Cell[] {
    return this.shots.filter((shot) => shot.player === player).map(({ cell }) => cell);
  }

  /** Fires for the player whose turn it is, and reads up to the board of the next, or a refusal. */
  async fire(cell: Cell, isRefusal = (_text: string): boolean => false): Promise<TypedShot> {
    const { run, player } = this;
    const other = otherOf(player);
    const ownerOf = (board: PrintedBoard | undefined): PlayerIndex | undefined =>
      [other, player].find((one) => {
        const fired = new Set([...this.firedBy(one), ...(one === player ? [cell] : [])]);
        return board && CELLS.every((it) => fired.has(it) === (board.cells[it] !== '~'));
      });

    run.type(this.#aim(cell));
    // Some show the shooter the result first, so the shooter's board alone does not end an answer.
    await run.until((output) => {
      const { boards, text } = readBoards(output.slice(0, output.lastIndexOf('\n') + 1));
      const isNextShown = ownerOf(boards.at(-1)) === other || boards.length >= this.#boardsToStay;
      return isNextShown || isRefusal(text);
    }, PAUSE.long);
    // And some print the next board before they notice a win.
    const mayWin = hitsOn(this.views[player]).length >= SHIP_CELLS - 1;
    const { text } = readBoards(run.output);
    const isAsMiss = (shot: TypedShot): boolean => shot.text === text && this.markOf(shot) === '.';
    if (mayWin && !this.shots.some(isAsMiss)) await run.settle(PAUSE.short);

    const { boards } = readBoards(run.output);
    const next = run.exit ? undefined : ownerOf(boards.at(-1));
    const actual = run.take(next === undefined ? undefined : boards.at(-1)?.end);
    for (const board of boards) {
      const owner = ownerOf(board);
      if (owner !== undefined) this.views[owner] = board.cells;
    }
    if (next === player) this.#boardsToStay = boards.length;
    const shown = { typed: [...run.typed], actual, stderr: run.stderr };
    const shot = { player, cell, next, text: readBoards(actual).text + run.stderr, shown };
    this.shots.push(shot);
    this.player = next ?? player;
    return shot;
  }

  /** `expected` is a description, unless it is left to be the other player's board. */
  fail(
    requirement: Requirement,
    problem: string,
    { player, shown }: TypedShot,
    expected?: string,
  ): void {
    const [view, fired] = [this.views[otherOf(player)], this.firedBy(otherOf(player))];
    const cells = CELLS.map(
      (cell) => (fired.includes(cell) ? view[cell]?.replace('~', '?') : '~') ?? '',
    );
    this.#exam.fail(requirement, problem, { ...shown, expected: expected ?? drawBoard(cells) });
  }
}

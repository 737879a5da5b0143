import type { Requirement } from '@battleship/assignment/requirements';
import { Board } from '../model/board.ts';
import { type BoardAndFleet, directionOf, nameOf, type Ship, tally } from '../model/ships.ts';
import { Battle } from './battle.ts';
import {
  checkBoard,
  checkList,
  checkNothingElse,
  hasShapeOf,
  isInOrder,
  isSameGrid,
  withSubstitutes,
} from './display.ts';
import { checkMessage, type Quoted } from './refusal.ts';
import { Abandoned, type Run } from './run.ts';

/** Follows and judges the placement phase. */
export class Placing {
  readonly run: Run;
  readonly own: Board;
  /** The sizes still to be placed. */
  readonly left: number[];
  /** Whether to type `h` and `v`. */
  lowerCase: boolean;

  /** Judges the opening screen. */
  constructor(run: Run, setup: BoardAndFleet) {
    this.run = run;
    this.own = new Board(setup);
    this.left = [...setup.fleet];
    this.lowerCase = run.workarounds.lowerCase;
    run.expectPrompt('placePrompt');
    const [board] = run.all('board');
    const empty = this.own.grid('ship');
    if (board && !hasShapeOf(board.grid, empty)) {
      const problem = run.words.boardSize(setup.rows, setup.columns);
      run.abandon('board-size', problem, run.dialogue.board(empty), board.text);
    }
    run.isFleetInDoubt = !this.#checkScreen() && run.all('list').length > 0;
  }

  /** After the last ship, the answer is left for the battle to judge. */
  async place(ship: Ship): Promise<void> {
    const { run } = this;
    await run.type(this.#cased(`${ship.length}:${nameOf(ship[0])},${directionOf(ship)}`));
    if (run.answer.stop.kind !== 'prompt') {
      run.expectPrompt(this.left.length > 1 ? 'placePrompt' : 'playPrompt');
    }
    const wasRefused = !this.#hasMovedOn();
    this.own.add(ship);
    this.left.splice(this.left.indexOf(ship.length), 1);
    if (wasRefused) {
      run.abandon('placement', run.words.shipNotPlaced, run.dialogue.board(this.own.grid('ship')));
    }
    if (this.left.length === 0) return;
    run.expectPrompt('placePrompt');
    this.#checkScreen();
  }

  /** The board and the list may follow the message, as in the example, but must be as they were. */
  async refuse(requirement: Requirement, line: string, quoted?: Quoted): Promise<boolean> {
    const { run } = this;
    const typed = this.#cased(line);
    return run.about(requirement, async () => {
      await run.type(typed);
      run.expectPrompt('placePrompt');
      if (this.#hasMovedOn())
        run.abandon(requirement, run.words.accepted(typed), run.words.anyMessage);
      const [list] = run.all('list');
      if (list) checkList(run, 'shipsToPlace', list, this.left);
      return checkMessage(run, requirement, typed, quoted);
    });
  }

  /** Judges the answer to the last ship. */
  toBattle(): Battle {
    const enemy = new Board(this.own.setup);
    enemy.known = 'hits';
    return new Battle(this.run, this.own, enemy);
  }

  #cased(line: string): string {
    return this.lowerCase ? line.toLowerCase() : line;
  }

  /** Whether the answer shows that the last line placed a ship, rightly or not. */
  #hasMovedOn(): boolean {
    const { run } = this;
    const [board] = run.all('board');
    const [list] = run.all('list');
    const isBattle = run.promptMeant() === 'playPrompt' || list?.title === 'shipsAfloat';
    if (this.left.length === 1 && isBattle) return true;
    if (!board) return list !== undefined && list.counts.join() !== tally(this.left).join();
    return !isSameGrid(withSubstitutes(run, board.grid), this.own.grid('ship'));
  }

  /** Says whether the list is right. */
  #checkScreen(): boolean {
    const { run } = this;
    const [board] = run.all('board');
    const [list] = run.all('list');
    // With ships where the marker did not put them, nothing that follows could be judged.
    if (!checkBoard(run, 'placement', board, this.own, 'ship') && board) throw new Abandoned();
    if (!isInOrder(run, [board, list])) {
      const expected = `${run.dialogue.board(this.own.grid('ship'))}\n${run.dialogue.list('shipsToPlace', this.left)}`;
      run.fail('list-layout', run.words.listNotUnder, expected);
    }
    if (board && list) checkNothingElse(run, [board, list]);
    return checkList(run, 'shipsToPlace', list, this.left);
  }
}

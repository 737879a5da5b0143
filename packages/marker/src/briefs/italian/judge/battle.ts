import type { Requirement } from '@battleship/assignment/requirements';
import type { Block, BlockOf } from '../model/blocks.ts';
import type { Board } from '../model/board.ts';
import { type Cell, nameOf } from '../model/ships.ts';
import { checkBoard, checkList, checkNothingElse, countDifferences, isInOrder } from './display.ts';
import { ENDINGS, judgeEnding, type UserOrComputer } from './ending.ts';
import { checkMessage, type Quoted } from './refusal.ts';
import type { Run } from './run.ts';
import { judgeComputerShots, judgeComputersTurn, judgeUserShot } from './shots.ts';
import { learnFleet } from './spying.ts';

type Shown = BlockOf<'board'> | undefined;

function outlineOfTurn({ words, dialogue }: Run): string {
  const { aResult, usersBoard, computersBoard } = words;
  const list = `${dialogue.words.shipsAfloat} …`;
  return [aResult, dialogue.computerLine('…', '…'), usersBoard, computersBoard, list].join('\n');
}

/** Follows and judges the playing phase. */
export class Battle {
  readonly run: Run;
  readonly own: Board;
  readonly enemy: Board;
  winner: UserOrComputer | undefined;

  /** Judges the screen before the user's first turn, of a new game or a loaded one. */
  constructor(run: Run, own: Board, enemy: Board) {
    this.run = run;
    this.own = own;
    this.enemy = enemy;
    const view = `${run.dialogue.board(enemy.grid('sea'))}\n${run.dialogue.list('shipsAfloat', this.#afloat() ?? [])}`;
    if (run.all('list').at(-1)?.title === 'shipsToPlace' && run.promptMeant() === 'placePrompt') {
      run.abandon('ships-to-place', run.words.asksForShips, view);
    }
    run.expectPrompt('playPrompt');
    run.isFleetInDoubt = false;
    const shots = run.all('computer');
    run.check('turn-order', shots.length === 0, run.words.computerStarted, view);
    judgeComputerShots(run, own);
    const shown = this.#checkView(run.all('board').at(-1));
    if (shots.length === 0 && shown.every(Boolean)) checkNothingElse(run, shown);
  }

  async fire(cell: Cell): Promise<void> {
    const { run, own, enemy } = this;
    const outline = outlineOfTurn(run);
    await run.type(nameOf(cell));
    const [shot] = run.all('computer');
    const [ending] = run.all('ending');
    if (!shot && !ending && run.all('result').length === 0) {
      run.expectPrompt('playPrompt');
      if (run.all('board').length < 2) run.abandon('results', run.words.shotNotPlayed, outline);
    }
    const result = judgeUserShot(run, enemy, cell);
    const shots = judgeComputersTurn(run, own, result);
    const [ownBoard, enemyBoard] = this.#sortBoards();

    this.winner = this.#findWinner(ending?.winner);
    if (this.winner === 'user') return judgeEnding(run, 'user', [result]);
    if (this.winner === 'computer') {
      // The brief does not say whether the board is shown once more, or where.
      const board = ownBoard ?? enemyBoard;
      if (board) checkBoard(run, 'own-board', board, own, 'ship');
      return judgeEnding(run, 'computer', [result, ...shots, board]);
    }
    if (ending) {
      run.abandon(ENDINGS[ending.winner].requirement, run.words.earlyWinner, outline);
    }
    run.expectPrompt('playPrompt');

    const hasFiredOnce = shots.length === 1;
    run.check('turn-order', hasFiredOnce, run.words.notOneShot, outline);
    if (shot) checkBoard(run, 'own-board', ownBoard, own, 'ship');
    const turn = [result, shots[0], ownBoard, ...this.#checkView(enemyBoard)];
    run.check('turn-order', isInOrder(run, turn), run.words.turnOutOfOrder, outline);
    if (hasFiredOnce && turn.every(Boolean)) checkNothingElse(run, turn);
  }

  /** The brief is silent here: it may be refused, or cost the turn. It must not do damage. */
  async fireAgain(cell: Cell): Promise<void> {
    const { run } = this;
    await run.type(nameOf(cell));
    run.expectPrompt('playPrompt');
    if (run.all('result')[0]?.result === 'sunk' && this.enemy.fire(cell) !== 'sunk') {
      run.abandon('repeated-shot', run.words.repeatSank, run.words.noDamage);
    }
    judgeComputerShots(run, this.own);
    this.#checkReminder(this.#sortBoards()[1]);
  }

  async refuse(requirement: Requirement, line: string, quoted?: Quoted): Promise<boolean> {
    const { run } = this;
    return run.about(requirement, async () => {
      await run.type(line);
      run.expectPrompt('playPrompt');
      if (run.all('result').length + run.all('computer').length > 0) {
        run.abandon(requirement, run.words.costTurn(line), run.words.anyMessage);
      }
      this.#checkReminder(this.#sortBoards()[1]);
      return checkMessage(run, requirement, line, quoted);
    });
  }

  /**
   * Types a command that takes no turn, and judges all but its first `boards` boards.
   * Returns the parts of the answer that belong there, if it can tell.
   */
  async command(line: string, boards = 0): Promise<(Block | undefined)[] | undefined> {
    const { run } = this;
    await run.type(line);
    run.expectPrompt('playPrompt');
    const shots = run.all('computer');
    if (shots.length > 0) run.fail('turn-order', run.words.costTurn(line), run.words.noShot);
    judgeComputerShots(run, this.own);
    const shown = run.all('board');
    if (shots.length > 0 || shown.length < boards) return undefined;
    return [...shown.slice(0, boards), ...this.#checkReminder(shown[boards])];
  }

  /** The first look teaches the marker the computer's fleet, and later ones are held against it. */
  async spy(): Promise<void> {
    const { run, own, enemy } = this;
    if (run.workarounds.avoidSpy) return;
    // This stays set if the first look derails the run.
    run.workarounds.avoidSpy = enemy.known === 'hits';
    const expected = await run.about('spia', () => this.command(run.dialogue.words.spy, 1));
    run.workarounds.avoidSpy = false;
    if (expected) checkNothingElse(run, expected);
    if (enemy.known !== 'hits') {
      const [board] = run.all('board');
      // A symbol that is wrong on the other boards too is not the fault of spying.
      const isWrong = board?.grid.join() !== enemy.grid('ship').join();
      const isShared = isWrong && run.findings.statusOf('own-board') === 'failed';
      if (!isShared) checkBoard(run, 'spia', board, enemy, 'ship');
    } else if (enemy.isUntouched()) learnFleet(run, enemy, own);
  }

  #afloat(): readonly number[] | undefined {
    const { enemy } = this;
    if (enemy.known === 'ships') return enemy.afloat().map(({ length }) => length);
    return enemy.ships.length === 0 && enemy.known === 'hits' ? enemy.setup.fleet : undefined;
  }

  #checkView(board: Shown): (Block | undefined)[] {
    const [list] = this.run.all('list');
    checkBoard(this.run, 'enemy-board', board, this.enemy, 'sea');
    checkList(this.run, 'shipsAfloat', list, this.#afloat());
    return [board, list];
  }

  /** The prose puts the board and list before every turn, so they may come before any prompt. */
  #checkReminder(board: Shown): (Block | undefined)[] {
    return board && this.run.all('list').length > 0 ? this.#checkView(board) : [];
  }

  /** The user's board and the computer's, told apart by their symbols if out of place or alone. */
  #sortBoards(): [own: Shown, enemy: Shown] {
    const boards = this.run.all('board');
    const [first, second] = boards.slice(-2);
    const [own, enemy] = [this.own.grid('ship'), this.enemy.grid('sea')];
    const likenessToOwn = (board: Shown): number =>
      board ? countDifferences(board.grid, enemy) - countDifferences(board.grid, own) : 0;
    return likenessToOwn(first) >= likenessToOwn(second) ? [first, second] : [second, first];
  }

  /** By the marker's own record where it has one, and otherwise by the program's word. */
  #findWinner(claimed: UserOrComputer | undefined): UserOrComputer | undefined {
    const isLost = (board: Board, winner: UserOrComputer): boolean =>
      board.known === 'ships' || (board.known === 'cells' && claimed !== undefined)
        ? board.afloat().length === 0
        : claimed === winner;
    if (isLost(this.enemy, 'user')) return 'user';
    return isLost(this.own, 'computer') ? 'computer' : undefined;
  }
}

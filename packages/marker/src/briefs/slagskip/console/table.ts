import type { Exam } from '../exam.ts';
import { shuffled } from '../levels.ts';
import { type Cell, Game, PLAYERS, type Reading, type Shot } from './game.ts';
import { Keyboard } from './keyboard.ts';
import { MAX_FALSE_STARTS } from './learning.ts';

/** Until each board has a few marks of its own, the two cannot be told apart. */
export const OPENING_SHOTS = 6;

/** How much a player wants each cell. */
export type Plan = (game: Game) => (cell: Cell) => number;

/** Starts games, and chooses their shots. */
export class Table {
  readonly #exam: Exam;
  readonly #reading: Reading;
  readonly #order: readonly Cell[];

  constructor(exam: Exam, reading: Reading) {
    const { rows, columns } = reading;
    const isEdge = (cell: Cell): boolean =>
      [0, rows - 1].includes(Math.floor(cell / columns)) ||
      [0, columns - 1].includes(cell % columns);
    this.#exam = exam;
    this.#reading = reading;
    // Most crashes come at an edge, and the rest can be judged before that.
    this.#order = shuffled(rows * columns, exam.random).sort(
      (a, b) => Number(isEdge(a)) - Number(isEdge(b)),
    );
  }

  /** Gives `script` a game that waits for its first shot. `sample` is the game played at random. */
  async play(script: (game: Game) => Promise<unknown>, sample?: Game): Promise<Game> {
    const reading = this.#reading;
    for (let starts = 1; ; starts++) {
      const { game, hasOpened } = await this.#exam.converse(
        reading.launch,
        async (conversation) => {
          const game = new Game(new Keyboard(conversation, reading.habits), reading, sample);
          await game.open();
          const hasOpened = !game.keyboard.halt;
          if (hasOpened) await script(game);
          return { game, hasOpened };
        },
      );
      if (!hasOpened) this.#exam.leaveFalseStart(game.keyboard);
      if (hasOpened || game.keyboard.halt !== 'exit' || starts === MAX_FALSE_STARTS) return game;
    }
  }

  async playOut(game: Game, plan: Plan): Promise<void> {
    while (await this.fire(game, plan));
  }

  /** Fires the next shot, unless the game cannot go on. */
  async fire(game: Game, plan: Plan): Promise<Shot | undefined> {
    const isSweptClean = PLAYERS.some((player) => game.openTo(player).length === 0);
    if (game.keyboard.halt || game.isLost || isSweptClean) return undefined;
    const open = new Set(game.openTo(game.player));
    const worthOf = (game.shots.length < OPENING_SHOTS ? sweep : plan)(game);
    // A cell that awaits its mark on one board would be taken for the same shot on the other.
    const pending = new Set(game.pending.map(({ cell }) => cell));
    const rate = (cell: Cell): number => (pending.has(cell) ? -Infinity : worthOf(cell));
    const cells = this.#order.filter((cell) => open.has(cell));
    return game.fire(cells.reduce((best, cell) => (rate(cell) > rate(best) ? cell : best)));
  }
}

/** Goes first for cells that neither player has fired at, which are legal whoever's turn it is. */
export const sweep: Plan = ({ shots }) => {
  const fired = new Set(shots.map(({ cell }) => cell));
  return (cell) => (fired.has(cell) ? 0 : 1);
};

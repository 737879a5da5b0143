import { computerFleet, computerMoves, computerShot, hideUniformly } from '@battleship/ai';
import { type Hint, hintFor, type Progress, type Review, review } from '@battleship/coach';
import {
  accept,
  Board,
  type Coordinate,
  type History,
  historyOf,
  isDeadEnd,
  type Layout,
  packFleet,
  parseSave,
  Random,
  type Result,
  type Rules,
  type Ship,
  unwrap,
} from '@battleship/engine';
import { expose } from 'comlink';

/** All the work that can take long. One script, so that the engine is downloaded only once more. */
const tasks = {
  shoot: computerShot,
  hide: computerFleet,
  computerMoves,
  isDeadEnd,

  pack(rules: Rules): Result<Ship[]> {
    return packFleet(rules, { random: new Random(0) });
  },

  scatter(rules: Rules, placed: readonly Ship[], seed: number): Result<Ship[]> {
    return hideUniformly(rules, new Random(seed), placed);
  },

  readSave(source: string | Uint8Array): Result<History> {
    const game = parseSave(source);
    return game.ok ? accept(historyOf(game.value)) : game;
  },

  hint(save: string): Hint {
    return unwrap(hintFor(unwrap(parseSave(save))));
  },

  /** Null for a save that cannot be read. */
  review(save: string, onProgress: (progress: Progress) => void): Review | null {
    const game = parseSave(save);
    return game.ok ? review(game.value, onProgress) : null;
  },

  readBoard(boardString: string): Result<Layout & { damage: readonly Coordinate[] }> {
    const board = Board.parse(boardString);
    if (!board.ok) return board;
    const { rows, columns, ships, damage } = board.value;
    return accept({ rows, columns, ships, damage });
  },
};

export type Tasks = typeof tasks;

expose(tasks);

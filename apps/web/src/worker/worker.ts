import { computerMoves, hideUniformly } from '@battleship/ai';
import { type Hint, hintOf, type Progress, type Review, review } from '@battleship/coach';
import {
  accept,
  Board,
  type Contact,
  type Coordinate,
  type History,
  historyOf,
  type Layout,
  packFleet,
  parseSave,
  Random,
  type Refusal,
  type Result,
  type Rules,
  type Ship,
  unwrap,
  type View,
} from '@battleship/engine';
import { expose } from 'comlink';

/** All the work that can take long. */
const tasks = {
  computerMoves,

  /** Answers once the script has been fetched. */
  isLoaded: (): boolean => true,

  pack(rules: Rules): Result<Ship[]> {
    return packFleet(rules, { random: new Random(0) });
  },

  /** Why these ships leave no room for the rest, where that is proved. */
  deadEnd(rules: Rules, placed: readonly Ship[]): Refusal | undefined {
    const packed = packFleet(rules, { placed });
    if (packed.ok || packed.refusal.code !== 'fleet-does-not-fit') return undefined;
    return packed.refusal.cause ?? packed.refusal;
  },

  scatter(rules: Rules, placed: readonly Ship[], seed: number): Result<Ship[]> {
    return hideUniformly(rules, new Random(seed), placed);
  },

  readSave(source: string | Uint8Array): Result<History> {
    const game = parseSave(source);
    return game.ok ? accept(historyOf(game.value)) : game;
  },

  hint(view: View, seed: number): Hint {
    return unwrap(hintOf(view, seed));
  },

  /** Null for a save that cannot be read. */
  review(save: string, onProgress: (progress: Progress) => void): Review | null {
    const game = parseSave(save);
    return game.ok ? review(game.value, onProgress) : null;
  },

  readBoard(
    boardString: string,
    contact: Contact,
  ): Result<Layout & { damage: readonly Coordinate[] }> {
    const board = Board.parseUnder(contact, boardString);
    if (!board.ok) return board;
    const { rows, columns, ships, damage } = board.value;
    return accept({ rows, columns, ships, damage });
  },
};

export type Tasks = typeof tasks;

expose(tasks);

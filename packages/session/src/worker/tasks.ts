import {
  computerMoves,
  type HeatMaps,
  heatMapsOf,
  hideUniformly,
  type Memory,
  parseMemory,
  remember,
} from '@battleship/ai';
import { type Hint, hintOf, type Progress, type Review, review } from '@battleship/coach';
import {
  accept,
  Board,
  type Chart,
  COMPUTER,
  type Contact,
  type Game,
  type History,
  historyOf,
  type Layout,
  type Level,
  type Move,
  momentsOf,
  opponentOf,
  packFleet,
  parseSave,
  publicChart,
  Random,
  type Refusal,
  type Result,
  type Rules,
  type Ship,
  screenViewOf,
  shotsOf,
  unwrap,
  type View,
  winnerOf,
} from '@battleship/engine';

export type { HeatMaps, Hint, Memory };

/** All the work that can take long. A front end's worker hands it to Comlink's `expose`. */
export const tasks = {
  /** A memory that is damaged is left out. */
  computerMoves(view: View, level: Level, seed: number, memory: unknown): Move[] {
    return computerMoves(view, level, seed, parseMemory(memory));
  },

  /** Adds the saves of finished games, at whose end both fleets are shown. Nothing, if any is damaged. */
  remember(earlier: unknown, saves: readonly string[]): Memory | undefined {
    let memory = parseMemory(earlier);
    if (!memory && earlier !== undefined) return undefined;
    for (const game of saves.map((save) => parseSave(save))) {
      if (!game.ok || !winnerOf(game.value)) return undefined;
      memory = remember(memory, screenViewOf(game.value, COMPUTER));
    }
    return memory;
  },

  isMemory: (data: unknown): boolean => parseMemory(data) !== undefined,

  heatMaps: heatMapsOf,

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

  /** A random fleet that keeps the placed ships, unless they leave no room. */
  scatter(rules: Rules, placed: readonly Ship[], seed: number): Result<Ship[]> {
    const fleet = hideUniformly(rules, new Random(seed), placed);
    return fleet.ok || placed.length === 0 ? fleet : hideUniformly(rules, new Random(seed));
  },

  readSave(source: string | Uint8Array): Result<History> {
    const game = parseSave(source);
    return game.ok ? accept(historyOf(game.value)) : game;
  },

  readBoard(boardString: string, contact: Contact): Result<Layout> {
    const board = Board.parseUnder(contact, boardString);
    if (!board.ok) return board;
    const { rows, columns, ships, damage } = board.value;
    return accept({ rows, columns, ships, damage });
  },

  hint(view: View, seed: number): Hint {
    return unwrap(hintOf(view, seed));
  },

  /** Null for a save that cannot be read. `onProgress` must be wrapped in Comlink's `proxy`. */
  review(save: string, onProgress: (progress: Progress) => void): Review | null {
    const game = parseSave(save);
    return game.ok ? review(game.value, onProgress) : null;
  },

  /** For each shot of a save, the board as its shooter knew it. */
  chartsOf(save: string): Chart[] {
    const game = unwrap(parseSave(save));
    const moments = momentsOf(game);
    return shotsOf(game).map(({ player }, index) => {
      const before = moments.findLast((moment) => shotsOf(moment).length <= index) as Game;
      return publicChart(before, opponentOf(player));
    });
  },
};

export type Tasks = typeof tasks;

import { Board } from './board.ts';
import type { Cell } from './cell.ts';

/** What the Slagskip course's app expects of one board. `x` is the column; both count from 0. */
export interface IBattleship {
  /** Starts again on this board string. */
  init(level: string): void;
  /** The side of a square board; the longer side of any other. */
  getSize(): number;
  /** `~` until fired at, then `.` or the ship's letter. */
  getCellCharacter(x: number, y: number): string;
  /** Whether the cell has been fired at, ship or not. */
  isCellHit(x: number, y: number): boolean;
  /** Ship cells that are hit (`true`), unhit (`false`) or either (`null`). */
  countShips(hit: boolean | null): number;
  /** True for a new hit only. */
  fire(x: number, y: number): boolean;
}

export class Battleship implements IBattleship {
  #board: Board;

  constructor(level: string = SAMPLE_LEVELS[1]) {
    this.#board = new Board(level);
  }

  init(level: string): void {
    this.#board = new Board(level);
  }

  getSize(): number {
    return Math.max(this.#board.rows, this.#board.columns);
  }

  getCellCharacter(x: number, y: number): string {
    const { firedAt, ship } = this.#cell(x, y);
    return firedAt ? (ship?.letter ?? '.') : '~';
  }

  isCellHit(x: number, y: number): boolean {
    return this.#cell(x, y).firedAt;
  }

  countShips(hit: boolean | null): number {
    return this.#board.cells.filter(({ ship, firedAt }) => ship && firedAt === (hit ?? firedAt))
      .length;
  }

  fire(x: number, y: number): boolean {
    const at = { row: y, column: x };
    if (this.#board.checkShot(at)) return false;
    this.#board = this.#board.fire(at);
    return this.#cell(x, y).ship !== undefined;
  }

  #cell(x: number, y: number): Cell {
    return this.#board.cellAt({ row: y, column: x });
  }
}

/** The Slagskip brief's three boards. */
export const SAMPLE_LEVELS = {
  1: '...XX........XX..XXX...XX..........................X.........X...XXX...X.........X..XX..............',
  2: '.XXX.......XXX....X.........X.........X....XX...X.............X..XXX....X.........X.................',
  3: '................................XX.........XXX........XXXX.....XXX.....XXX.......XXX................',
} as const;

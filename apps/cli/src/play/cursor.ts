import { type Coordinate, type Dimensions, isOnBoard } from '@battleship/engine';
import { cellName } from '@battleship/session';
import type { KeyName } from './terminal/input.ts';

const STEPS: Readonly<Record<KeyName, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  pageup: [-10, 0],
  pagedown: [10, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/** Enough for the longest salvo. */
const MAX_TYPED = 2000;
const CELL = /([a-z])[ ,-]*(\d+)|(\d+)[ ,-]*([a-z])/g;

/** Cells as people type them: `e6`, `E 6`, `6e` or `6,e`. None, if anything else is among them. */
export function parseCellNames(typed: string): Coordinate[] {
  const text = typed.toLowerCase();
  if (/[^ ,;]/.test(text.replace(CELL, ''))) return [];
  return [...text.matchAll(CELL)].map(([, letter, number, numberFirst, letterLast]) => ({
    row: Number(number ?? numberFirst) - 1,
    column: (letter ?? letterLast ?? '').charCodeAt(0) - 'a'.charCodeAt(0),
  }));
}

/** The aim on one board, moved by the arrow keys or by typing a cell's name. */
export class Cursor {
  /** There is none until the player aims, so that a doubled Enter cannot fire. */
  at: Coordinate | undefined;
  typed = '';
  readonly #board: Dimensions;

  constructor(board: Dimensions, at?: Coordinate) {
    this.#board = board;
    this.at = at;
  }

  /** What stands after the prompt. */
  get text(): string {
    if (this.typed) return `${this.typed}_`;
    return this.at ? cellName(this.at) : '_';
  }

  /** The cells that Enter would take: those typed, or else the one aimed at. */
  get cells(): Coordinate[] {
    if (this.typed) return parseCellNames(this.typed);
    return this.at ? [this.at] : [];
  }

  moveTo(at: Coordinate | undefined): void {
    [this.at, this.typed] = [at, ''];
  }

  /** Gives whether the key was the cursor's. */
  press(key: KeyName): boolean {
    const step = STEPS[key];
    if (step) this.#step(...step);
    else if (this.typed && key === 'escape') this.typed = '';
    else if (this.typed && key === 'backspace') this.#type(this.typed.slice(0, -1));
    else if ((this.typed ? /^[\p{L}\d ,;-]$/u : /^[\p{L}\d]$/u).test(key))
      this.#type(this.typed + key);
    else return false;
    return true;
  }

  #step(down: number, across: number): void {
    const { rows, columns } = this.#board;
    const within = (position: number, side: number): number =>
      Math.max(0, Math.min(side - 1, position));
    this.moveTo(
      this.at
        ? {
            row: within(this.at.row + down, rows),
            column: within(this.at.column + across, columns),
          }
        : { row: (rows - 1) >> 1, column: (columns - 1) >> 1 },
    );
  }

  #type(text: string): void {
    this.typed = text.slice(0, MAX_TYPED);
    const at = this.cells.at(-1);
    if (at && isOnBoard(this.#board, at)) this.at = at;
  }
}

import { joinRows, parseLayout } from './board-string.ts';
import { Cell, type LetteredShip } from './cell.ts';
import { type Coordinate, indexOf, isOnBoard, rowsOf } from './grid.ts';
import type { Layout } from './placement.ts';
import type { Refusal } from './refusal.ts';
import { accept, RefusalError, type Result, unwrap } from './result.ts';
import type { Contact } from './rules.ts';
import { cellsOf, proximityOf, type Ship } from './ship.ts';

export const SHOT_RESULTS = ['miss', 'hit', 'sunk'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

export interface Shot {
  readonly at: Coordinate;
  readonly result: ShotResult;
}

const SEA = new Cell();
const LETTERS = [...'XABCDEFGHIJKLMNOPQRSTUVWYZ'];

/** One player's waters, with nothing hidden. Immutable: a shot gives a new board. */
export class Board implements Layout {
  readonly rows: number;
  readonly columns: number;
  readonly ships: readonly LetteredShip[];
  readonly damage: readonly Coordinate[];
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** The shots that it has taken, in order. */
  readonly shots: readonly Shot[];

  /** Throws a `RefusalError` for a bad board string; `Board.parse` returns the refusal instead. */
  constructor(source: string | Layout, shots: readonly Shot[] = []) {
    const layout = typeof source === 'string' ? unwrap(parseLayout(source)) : source;
    this.rows = layout.rows;
    this.columns = layout.columns;
    this.ships = withLetters(layout.ships);
    this.damage = layout.damage ?? [];
    this.shots = shots;

    const cells = new Array<Cell>(this.rows * this.columns).fill(SEA);
    for (const ship of this.ships) {
      for (const at of cellsOf(ship)) cells[indexOf(this, at)] = new Cell(ship);
    }
    this.cells = cells;
    for (const at of [...this.damage, ...shots.map((shot) => shot.at)]) {
      cells[indexOf(this, at)] = this.cellAt(at).struck();
    }
  }

  static parse(boardString: string): Result<Board> {
    return Board.parseUnder('any', boardString);
  }

  /** Splits the cells into ships that obey a game's contact rule, where they can be. */
  static parseUnder(contact: Contact, boardString: string): Result<Board> {
    const layout = parseLayout(boardString, contact);
    return layout.ok ? accept(new Board(layout.value)) : layout;
  }

  /** Whether no ship is left afloat. */
  get isDefeated(): boolean {
    return !this.cells.some((cell) => cell.isAfloat);
  }

  /** Throws a `RangeError` off the board. */
  cellAt(at: Coordinate): Cell {
    const cell = isOnBoard(this, at) ? this.cells[indexOf(this, at)] : undefined;
    if (!cell) throw new RangeError(`Row ${at.row}, column ${at.column} is off the board`);
    return cell;
  }

  isSunk(ship: Ship): boolean {
    return cellsOf(ship).every((at) => this.cellAt(at).firedAt);
  }

  /** Why a shot here is not allowed, if it is not. */
  checkShot(at: Coordinate): Refusal | undefined {
    if (!isOnBoard(this, at)) return { code: 'shot-off-board' };
    return this.cellAt(at).firedAt ? { code: 'shot-repeated' } : undefined;
  }

  /** What an allowed shot here would do. */
  resultOf(at: Coordinate): ShotResult {
    const { ship } = this.cellAt(at);
    if (!ship) return 'miss';
    return cellsOf(ship).filter((part) => this.cellAt(part).isAfloat).length === 1 ? 'sunk' : 'hit';
  }

  /** The board after a shot. Throws a `RefusalError` where `checkShot` objects. */
  fire({ row, column }: Coordinate): Board {
    const at = { row, column };
    const refusal = this.checkShot(at);
    if (refusal) throw new RefusalError(refusal);
    return new Board(this, [...this.shots, { at, result: this.resultOf(at) }]);
  }

  /** The board string, with hits in lower case. */
  toString(): string {
    const characters = this.cells.map((cell) => cell.character);
    return joinRows(rowsOf(this, characters).map((row) => row.join('')));
  }
}

/** Ships that lie side by side get different letters, so that a board string keeps them apart. */
function withLetters(ships: readonly Ship[]): LetteredShip[] {
  const lettered: LetteredShip[] = [];
  for (const { row, column, rows, columns, letter } of ships) {
    const hull = { row, column, rows, columns };
    const isFree = (candidate: string): boolean =>
      !lettered.some((other) => other.letter === candidate && proximityOf(hull, other) === 'side');
    lettered.push({ row, column, rows, columns, letter: letter ?? LETTERS.find(isFree) ?? 'X' });
  }
  return lettered;
}

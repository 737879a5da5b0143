import {
  type Coordinate,
  checkPlacement,
  type Direction,
  isSameSize,
  layShip,
  placementsOf,
  type Ship,
  type ShipSize,
  sizeOf,
  squadronsOf,
  type View,
} from '@battleship/engine';
import { Cursor } from '../cursor.ts';
import type { KeyName } from '../terminal/input.ts';

/** Farther than any cell, so that a ship is turned only where it must be. */
const TURNING_DISTANCE = 100;

/** The ship that a player is moving about, before it is placed. The cursor is its top left cell. */
export class HeldShip {
  readonly cursor: Cursor;
  readonly #view: () => View;
  #size: ShipSize | undefined;
  #direction: Direction = 'horizontal';

  constructor(view: () => View) {
    this.#view = view;
    this.cursor = new Cursor(view().own.rules);
    this.take();
  }

  /** There is none once the whole fleet is placed. */
  get ship(): Ship | undefined {
    return this.cursor.at && this.laidAt(this.cursor.at);
  }

  laidAt(at: Coordinate): Ship | undefined {
    return this.#size && layShip(this.#size, at, this.#direction);
  }

  isOfSize(size: ShipSize): boolean {
    return this.#size !== undefined && isSameSize(size, this.#size);
  }

  /** Gives whether the key moved it or was typed. */
  press(key: KeyName): boolean {
    // After a whole cell's name, a space rotates as it does elsewhere.
    const rotates = key === ' ' && this.cursor.cells.length > 0;
    if (!this.#size || rotates || !this.cursor.press(key)) return false;
    this.#keepOnBoard();
    return true;
  }

  moveTo(at: Coordinate | undefined): void {
    this.cursor.moveTo(at);
    this.#keepOnBoard();
  }

  rotate(): void {
    this.#direction = this.#direction === 'horizontal' ? 'vertical' : 'horizontal';
    this.#keepOnBoard();
  }

  /** Holds a ship just where it lay. */
  lift(ship: Ship): void {
    this.#size = sizeOf(ship);
    if (ship.rows !== ship.columns) this.#direction = directionOf(ship);
    this.cursor.moveTo({ row: ship.row, column: ship.column });
  }

  /** Holds a ship that is yet to be placed, at the nearest place where it may lie. */
  take(size = this.#view().toPlace[0]): void {
    this.#size = size;
    if (!size) return;
    const { rules, ships } = this.#view().own;
    const from = this.cursor.at ?? { row: 0, column: 0 };
    const distance = (ship: Ship): number =>
      Math.abs(ship.row - from.row) +
      Math.abs(ship.column - from.column) +
      (directionOf(ship) === this.#direction ? 0 : TURNING_DISTANCE);
    const places = placementsOf(rules, size).sort((a, b) => distance(a) - distance(b));
    this.lift(places.find((ship) => !checkPlacement(rules, ships, ship)) ?? (places[0] as Ship));
  }

  takeNextSize(): void {
    const sizes = squadronsOf(this.#view().toPlace).map(({ size }) => size);
    this.take(sizes[(sizes.findIndex((size) => this.isOfSize(size)) + 1) % sizes.length]);
  }

  /** A typed cell is taken at its word, even if the ship then sticks out. */
  #keepOnBoard(): void {
    const { ship } = this;
    if (!ship || this.cursor.typed) return;
    const { rows, columns } = this.#view().own.rules;
    this.cursor.moveTo({
      row: Math.max(0, Math.min(ship.row, rows - ship.rows)),
      column: Math.max(0, Math.min(ship.column, columns - ship.columns)),
    });
  }
}

function directionOf({ rows, columns }: Ship): Direction {
  return rows > columns ? 'vertical' : 'horizontal';
}

import type { Ship } from './ship.ts';

export type LetteredShip = Required<Ship>;

/** One square of a board: what lies there, and whether it has been fired at. */
export class Cell {
  readonly ship: LetteredShip | undefined;
  readonly firedAt: boolean;

  constructor(ship?: LetteredShip, firedAt = false) {
    this.ship = ship;
    this.firedAt = firedAt;
  }

  /** Whether this is a part of a ship that is yet to be hit. */
  get isAfloat(): boolean {
    return this.ship !== undefined && !this.firedAt;
  }

  /** The cell as a board string writes it. */
  get character(): string {
    if (!this.ship) return '.';
    return this.firedAt ? this.ship.letter.toLowerCase() : this.ship.letter;
  }

  struck(): Cell {
    return new Cell(this.ship, true);
  }
}

import type { Board } from './board.ts';
import type { BoardAndFleet, Cell, Ship } from './ships.ts';

/** A shot away from the ships that have been hit, with its estimated chance of finding another. */
export interface BlindShot {
  readonly chance: number;
  readonly isHit: boolean;
}

export function blindShotsAt(board: Board): BlindShot[] {
  const sea = new OpenSea(board.setup);
  const hidden = new Set<Ship>(board.ships);
  const shots: BlindShot[] = [];
  for (const cell of board.shots()) {
    const ship = board.shipAt(cell);
    const isHit = ship !== undefined && hidden.has(ship);
    if (hidden.size > 0 && sea.has(cell)) {
      const sizes = [...hidden].map(({ length }) => length);
      shots.push({ chance: sea.chanceAt(cell, sizes), isHit });
    }
    sea.remove(cell);
    if (!isHit) continue;
    // From here on the computer is taken to know all of this ship, which can only help its case.
    hidden.delete(ship);
    for (const part of ship) sea.removeAround(part);
  }
  return shots;
}

const FREE = '.';
const RULED_OUT = 'x';

/** The cells where a ship that is yet to be found can lie, as a string for each row and column. */
class OpenSea {
  readonly #rows: string[];
  readonly #columns: string[];

  constructor({ rows, columns }: BoardAndFleet) {
    this.#rows = Array(rows).fill(FREE.repeat(columns));
    this.#columns = Array(columns).fill(FREE.repeat(rows));
  }

  has({ row, column }: Cell): boolean {
    return this.#rows[row]?.[column] === FREE;
  }

  remove({ row, column }: Cell): void {
    if (!this.has({ row, column })) return;
    const without = (line = '', at: number): string =>
      line.slice(0, at) + RULED_OUT + line.slice(at + 1);
    this.#rows[row] = without(this.#rows[row], column);
    this.#columns[column] = without(this.#columns[column], row);
  }

  /** The marker's ships never touch, even at corners. */
  removeAround({ row, column }: Cell): void {
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) this.remove({ row: row + down, column: column + across });
    }
  }

  /** The share of each ship's places that cover the cell, summed; at least that of a random shot. */
  chanceAt({ row, column }: Cell, sizes: readonly number[]): number {
    const stretches = stretchesOf([...this.#rows, ...this.#columns].join(RULED_OUT));
    const shareOf = (size: number): number => {
      // A place that covers the cell lies within `size - 1` of it, and every place there does.
      const near = (line = '', at: number): string =>
        line.slice(Math.max(0, at - size + 1), at + size);
      const around = near(this.#rows[row], column) + RULED_OUT + near(this.#columns[column], row);
      return placesIn(stretchesOf(around), size) / placesIn(stretches, size);
    };
    // Each cell lies in a row and in a column.
    const area = placesIn(stretches, 1) / 2;
    return Math.max(sum(sizes.map(shareOf)), sum(sizes) / area);
  }
}

/** The lengths of the unbroken runs of free cells. */
function stretchesOf(line: string): number[] {
  return line.split(RULED_OUT).map(({ length }) => length);
}

function placesIn(stretches: readonly number[], size: number): number {
  return stretches.reduce((places, length) => places + Math.max(0, length - size + 1), 0);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

import type { BoardAndFleet, Cell, Ship } from './ships.ts';

export type Result = 'miss' | 'hit' | 'sunk';

/** Each cell's look, such as `sea`, or the symbol itself where it is none of the assignment's. */
export type Grid = readonly (readonly string[])[];

/** One player's board as the marker works it out, with no help from the program. */
export class Board {
  readonly setup: BoardAndFleet;
  ships: Ship[] = [];
  /** Where ships may touch, the same cells can be split into them in several ways. `ships` is one. */
  layouts: readonly (readonly Ship[])[] = [];
  /**
   * How far it can be held against the program: where each ship lies, only which cells hold one,
   * only the hits reported so far, or not at all, once the program has contradicted it.
   */
  known: 'ships' | 'cells' | 'hits' | 'nothing' = 'ships';
  readonly #rows: readonly Cell[][];
  readonly #shots = new Map<number, Cell>();
  readonly #shipOn = new Map<number, Ship>();

  constructor(setup: BoardAndFleet) {
    this.setup = setup;
    this.#rows = Array.from({ length: setup.rows }, (_, row) =>
      Array.from({ length: setup.columns }, (_, column) => ({ row, column })),
    );
  }

  add(ship: Ship): void {
    this.ships.push(ship);
    for (const cell of ship) this.#shipOn.set(this.#key(cell), ship);
  }

  /** Replaces the ships with the first of these. */
  lay(layouts: readonly (readonly Ship[])[]): void {
    this.layouts = layouts;
    this.ships = [];
    for (const ship of layouts[0] ?? []) this.add(ship);
  }

  fire(cell: Cell): Result {
    this.#shots.set(this.#key(cell), cell);
    return this.resultAt(cell);
  }

  /** What a shot at this cell, which has been fired at, would be told now. */
  resultAt(cell: Cell): Result {
    const ship = this.shipAt(cell);
    if (!ship) return 'miss';
    return this.isSunk(ship) ? 'sunk' : 'hit';
  }

  shipAt(cell: Cell): Ship | undefined {
    return this.#shipOn.get(this.#key(cell));
  }

  /** The cells fired at, in order. */
  shots(): Iterable<Cell> {
    return this.#shots.values();
  }

  isTried(cell: Cell): boolean {
    return this.#shots.has(this.#key(cell));
  }

  isUntouched(): boolean {
    return this.#shots.size === 0;
  }

  afloat(): Ship[] {
    return this.ships.filter((ship) => !this.isSunk(ship));
  }

  /** Untried cells that hold a ship, ship by ship. */
  targets(): Cell[] {
    return this.ships.flatMap((ship) => ship.filter((cell) => !this.isTried(cell)));
  }

  /** Untried cells that are not known to hold a ship. */
  openSea(): Cell[] {
    const isOpen = (cell: Cell): boolean =>
      !this.isTried(cell) && !this.#shipOn.has(this.#key(cell));
    return this.#rows.flatMap((cells) => cells.filter(isOpen));
  }

  /** With `unhit` for the parts of ships that no shot has found. */
  grid(unhit: 'ship' | 'sea'): Grid {
    const looks = this.#rows.map((cells) => Array<string>(cells.length).fill('sea'));
    const draw = ({ row, column }: Cell, look: string): void => {
      if (looks[row]?.[column]) looks[row][column] = look;
    };
    for (const cell of this.shots()) draw(cell, 'miss');
    for (const ship of this.ships) {
      const hit = this.isSunk(ship) ? 'sunk' : 'hit';
      for (const cell of ship) draw(cell, this.isTried(cell) ? hit : unhit);
    }
    return looks;
  }

  copy(): Board {
    const copy = new Board(this.setup);
    copy.known = this.known;
    copy.layouts = this.layouts;
    for (const ship of this.ships) copy.add(ship);
    for (const cell of this.#shots.values()) copy.fire(cell);
    return copy;
  }

  isSunk(ship: Ship): boolean {
    return ship.every((cell) => this.isTried(cell));
  }

  #key({ row, column }: Cell): number {
    return row * this.setup.columns + column;
  }
}

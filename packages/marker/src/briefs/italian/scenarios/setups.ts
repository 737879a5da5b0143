import type { BoardAndFleet } from '../model/ships.ts';

// The brief gives no defaults, no smallest board and no ship of one cell, so every run names all
// three options and keeps to sizes from 2 to 5. Fleets leave room for the simplest random placer.
// The brief's own example does not: it would fail such a program in some games and pass it in others.

/** The first game that a program is asked to begin. */
export const SMALL: BoardAndFleet = { rows: 5, columns: 5, fleet: [3, 2] };

/** Sinking it takes 21 turns at the least. */
export const EIGHT_SHIPS: BoardAndFleet = {
  rows: 10,
  columns: 10,
  fleet: [4, 3, 3, 3, 2, 2, 2, 2],
};

/** Sinking it takes 14 turns at the least. */
export const FIVE_SHIPS: BoardAndFleet = { rows: 10, columns: 10, fleet: [4, 3, 3, 2, 2] };

/** For placing five ships without the game beginning, so that no crash of the computer's comes in. */
export const SEVEN_SHIPS: BoardAndFleet = { ...FIVE_SHIPS, fleet: [4, 3, 3, 2, 2, 2, 2] };

export const ONE_SHIP: BoardAndFleet = { rows: 6, columns: 6, fleet: [2] };

/** The least that shows a sinking apart from a win. */
export const TWO_SHIPS: BoardAndFleet = { rows: 5, columns: 5, fleet: [2, 2] };

export const WIDE: BoardAndFleet = { rows: 7, columns: 12, fleet: [5, 3, 2] };

export const TALL: BoardAndFleet = { rows: 12, columns: 7, fleet: [5, 3, 2] };

export const LARGEST: BoardAndFleet = { rows: 20, columns: 20, fleet: [5, 5, 4, 3, 2] };

import {
  type Coordinate,
  type Direction,
  isSameCell,
  layShip,
  type Ship,
  type ShipSize,
  sizeOf,
} from '@battleship/engine';

/**
 * The ship about to be placed. One that is picked off the board stays in the game until it is put
 * down, so no way of letting go can lose it.
 */
export interface Hand {
  readonly size: ShipSize;
  readonly direction: Direction;
  /** The cell that it is held by, from its top left. */
  readonly grip: Coordinate;
  /** Where it still lies, if it came from the board. */
  readonly from?: Ship;
}

export function fromDock(size: ShipSize, direction: Direction): Hand {
  return { size, direction, grip: { row: 0, column: 0 } };
}

export function fromBoard(ship: Ship, at: Coordinate): Hand {
  return {
    size: sizeOf(ship),
    direction: ship.rows > ship.columns ? 'vertical' : 'horizontal',
    grip: { row: at.row - ship.row, column: at.column - ship.column },
    from: ship,
  };
}

/** A quarter turn about the grip. */
export function turned(hand: Hand): Hand {
  return {
    ...hand,
    direction: hand.direction === 'horizontal' ? 'vertical' : 'horizontal',
    grip: { row: hand.grip.column, column: hand.grip.row },
  };
}

/** The ship, were it put down with its grip on this cell. */
export function heldAt({ size, direction, grip }: Hand, at: Coordinate): Ship {
  return layShip(size, { row: at.row - grip.row, column: at.column - grip.column }, direction);
}

/** The placed ships, less the one in hand. */
export function besides(ships: readonly Ship[], { from }: Hand): Ship[] {
  return ships.filter((ship) => !from || !isSameCell(ship, from));
}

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
 * The ship about to be placed. One that is selected on the board stays there, in the game and in
 * the drawing, until it is put down elsewhere.
 */
export interface Selection {
  readonly size: ShipSize;
  readonly direction: Direction;
  /** The cell that it is held by, from its top left. */
  readonly grip: Coordinate;
  /** Where it still lies, if it came from the board. */
  readonly from?: Ship;
  /** The cell at which it was picked up there. */
  readonly pivot?: Coordinate;
}

export function fromDock(size: ShipSize, direction: Direction): Selection {
  return { size, direction, grip: { row: 0, column: 0 } };
}

export function fromBoard(ship: Ship, at: Coordinate): Selection {
  return {
    size: sizeOf(ship),
    direction: ship.rows > ship.columns ? 'vertical' : 'horizontal',
    grip: { row: at.row - ship.row, column: at.column - ship.column },
    from: ship,
    pivot: at,
  };
}

/** A quarter turn about the grip. */
export function turned(selection: Selection): Selection {
  return {
    ...selection,
    direction: selection.direction === 'horizontal' ? 'vertical' : 'horizontal',
    grip: { row: selection.grip.column, column: selection.grip.row },
  };
}

/** The ship, were it put down with its grip on this cell. */
export function landingOf({ size, direction, grip }: Selection, at: Coordinate): Ship {
  return layShip(size, { row: at.row - grip.row, column: at.column - grip.column }, direction);
}

/** The placed ships, less the selected one. */
export function besides(ships: readonly Ship[], { from }: Selection): Ship[] {
  return ships.filter((ship) => !from || !isSameCell(ship, from));
}

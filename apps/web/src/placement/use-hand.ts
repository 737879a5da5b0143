import {
  type Coordinate,
  checkPlacement,
  covers,
  type Direction,
  isSameSize,
  type Refusal,
  type Ship,
  type ShipSize,
  type View,
} from '@battleship/engine';
import { useState } from 'preact/hooks';
import { besides, fromBoard, fromDock, type Hand, heldAt, turned } from './hand.ts';

export interface Handling {
  readonly hand: Hand | undefined;
  /** The ship in hand where it would land, and what the engine has against that. */
  readonly preview: { readonly ship: Ship; readonly refusal?: Refusal } | undefined;
  point(at: Coordinate | undefined): void;
  choose(size: ShipSize): void;
  lift(ship: Ship, at: Coordinate): void;
  /** A tap on a cell: picks up the ship that lies there, or puts down the one in hand. */
  tap(at: Coordinate): void;
  putDown(at: Coordinate): void;
  letGo(): void;
  /** Turns the ship in hand, or else the one pointed at or placed last. */
  rotate(): void;
  /** Turns the ship pointed at, or else the one in hand. */
  rotatePointed(): void;
  /** Sends the ship in hand, or the one pointed at, back to the dock. */
  remove(): void;
}

/** Drag, tap and keyboard all place ships through these few moves. */
export function useHand(
  { own: { rules, ships }, toPlace }: View,
  arrange: (ships: readonly Ship[]) => void,
  isDragging: boolean,
): Handling {
  // A choice holds only for the ships that it was made among. After any change it lapses.
  const [chosen, setChosen] = useState<{ hand: Hand; among: readonly Ship[] }>();
  const [direction, setDirection] = useState<Direction>('horizontal');
  const [pointed, point] = useState<Coordinate>();

  const [next] = toPlace;
  const hand = chosen?.among === ships ? chosen.hand : next && fromDock(next, direction);
  const take = (taken: Hand): void => setChosen({ hand: taken, among: ships });
  const others = hand ? besides(ships, hand) : ships;
  const shipAt = (at?: Coordinate): Ship | undefined => others.find((s) => at && covers(s, at));

  const tryAt = (held: Hand, at: Coordinate): void => {
    const [ship, rest] = [heldAt(held, at), besides(ships, held)];
    point(at);
    if (checkPlacement(rules, rest, ship)) take(held);
    else arrange([...rest, ship]);
  };
  const lift = (ship: Ship, at: Coordinate): void => {
    take(fromBoard(ship, at));
    point(at);
  };

  const under = shipAt(pointed);
  const pointedShip = pointed && under && fromBoard(under, pointed);
  const turn = (held: Hand | undefined): void => {
    if (!held) return;
    const { from, grip } = held;
    if (!from) setDirection(turned(held).direction);
    const hasLeft = isDragging || (held === hand && from && pointed && !covers(from, pointed));
    // A ship that has not left its place turns where it lies, if it can.
    if (from && !hasLeft) tryAt(turned(held), shifted(from, grip));
    else take(turned(held));
  };

  const landing = hand && pointed && (isDragging || !under) && heldAt(hand, pointed);
  return {
    hand,
    preview: landing
      ? { ship: landing, refusal: checkPlacement(rules, others, landing) }
      : undefined,
    point,
    lift,
    choose(size) {
      if (toPlace.some((left) => isSameSize(left, size))) take(fromDock(size, direction));
    },
    tap(at) {
      const ship = shipAt(at);
      if (ship) lift(ship, at);
      else if (hand) tryAt(hand, at);
    },
    putDown: (at) => hand && tryAt(hand, at),
    letGo() {
      setChosen(undefined);
      point(undefined);
    },
    rotate() {
      const last = ships.at(-1);
      turn(hand ?? pointedShip ?? (last && fromBoard(last, last)));
    },
    rotatePointed: () => turn(pointedShip ?? hand),
    remove() {
      const ship = hand?.from ?? under;
      if (ship) arrange(besides(ships, fromBoard(ship, ship)));
    },
  };
}

function shifted(at: Coordinate, by: Coordinate): Coordinate {
  return { row: at.row + by.row, column: at.column + by.column };
}

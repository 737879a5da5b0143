import {
  type Coordinate,
  checkPlacement,
  covers,
  type Direction,
  isSameCell,
  makePlacement,
  type Refusal,
  type Ship,
  type ShipSize,
  type View,
} from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import { useLayoutEffect, useState } from 'preact/hooks';
import { besides, fromBoard, fromDock, landingOf, type Selection, turned } from './selection.ts';

/** Why the last thing that was tried came to nothing. */
export type Problem = OnlineRefusal | 'dropped-outside';

export interface Selecting {
  readonly selection: Selection | undefined;
  /** The selected ship where it would land, and what the engine has against that. */
  readonly preview: { readonly ship: Ship; readonly refusal?: Refusal } | undefined;
  readonly problem: Problem | undefined;
  /** The pointer, while it drags the selected ship. */
  readonly dragged: PointerEvent | undefined;
  point(at: Coordinate | undefined): void;
  drag(pointer: PointerEvent | undefined, over: Coordinate | undefined): void;
  select(selection: Selection): void;
  choose(size: ShipSize): void;
  /** A tap on a cell: selects the ship that lies there, or puts down the selected one. */
  tap(at: Coordinate): void;
  putDown(at: Coordinate): void;
  deselect(): void;
  /** Turns the ship just put down, or else the selected one, the one pointed at or the last. */
  rotate(): void;
  /** Turns the ship pointed at, or else the selected one. */
  rotatePointed(): void;
  /** Sends the selected ship, or the one pointed at, back to the dock. */
  remove(): void;
  report(problem: Problem | undefined): void;
}

interface State {
  readonly selection?: Selection;
  /** The cell at which the selected ship was last refused. */
  readonly refusedAt?: Coordinate;
  readonly problem?: Problem;
  /** The ship that has just been put down, as long as nothing else has been touched. */
  readonly placed?: Selection;
}

/** Drag, tap and keyboard all place ships through these few steps. */
export function useSelection(
  { own: { rules, ships }, toPlace: [next] }: View,
  arrange: (ships: readonly Ship[]) => void,
): Selecting {
  // The state holds for one layout, so that Undo, Clear or a pasted board leave nothing behind.
  const layout = keyOf(ships);
  const [kept, keep] = useState<State & { layout: string }>();
  useLayoutEffect(() => keep((old) => (old?.layout === layout ? old : undefined)), [layout]);
  const state: State = kept?.layout === layout ? kept : {};
  const set = (change: State, among = ships): void => keep({ ...change, layout: keyOf(among) });
  const [direction, setDirection] = useState<Direction>('horizontal');
  const [pointed, point] = useState<Coordinate>();
  const [dragged, setDragged] = useState<PointerEvent>();

  const selection = state.selection ?? (next && fromDock(next, direction));
  const others = selection ? besides(ships, selection) : ships;
  const otherAt = (at?: Coordinate): Selection | undefined => {
    const ship = at && others.find((other) => covers(other, at));
    return ship && fromBoard(ship, at);
  };
  const pointedShip = dragged ? undefined : otherAt(pointed);
  const target = (pointedShip ? undefined : pointed) ?? state.refusedAt;

  const tryAt = (chosen: Selection, at: Coordinate, staysSelected = false): void => {
    const [ship, rest] = [landingOf(chosen, at), besides(ships, chosen)];
    const arranged = [...rest, ship];
    if (checkPlacement(rules, rest, ship)) {
      set({ selection: chosen, refusedAt: at });
      return;
    }
    set({ [staysSelected ? 'selection' : 'placed']: fromBoard(ship, at) }, arranged);
    if (keyOf(arranged) !== layout) arrange(arranged);
  };
  const turnInPlace = ({ from, pivot }: Selection, staysSelected: boolean): void => {
    if (from && pivot) tryAt(turned(fromBoard(from, pivot)), pivot, staysSelected);
  };
  const rotate = (): void => {
    // With no cell pointed at, as by touch, a turn of the next ship would not show on the board.
    if (state.placed && !pointed && next) {
      turnInPlace(state.placed, false);
      return;
    }
    const last = ships.at(-1);
    const chosen = selection ?? pointedShip ?? (last && fromBoard(last, last));
    if (!chosen) return;
    if (!chosen.from) setDirection(turned(chosen).direction);
    // A turn that makes a refused ship fit places it: a preview alone would look placed.
    if (target && state.refusedAt && isSameCell(target, state.refusedAt)) {
      tryAt(turned(chosen), target);
    } else if (chosen.from && !dragged && (!selection || !target || covers(chosen.from, target))) {
      turnInPlace(chosen, true);
    } else set({ selection: turned(chosen) });
  };

  const landing = selection && target && landingOf(selection, target);
  const shows = landing && (dragged || keyOf([...others, landing]) !== layout);
  return {
    selection,
    preview: shows ? { ship: landing, refusal: checkPlacement(rules, others, landing) } : undefined,
    problem: state.problem,
    dragged,
    point,
    drag(pointer, over) {
      setDragged(pointer);
      point(over);
    },
    select: (chosen) => set({ selection: chosen }),
    choose: (size) => set({ selection: fromDock(size, direction) }),
    tap(at) {
      const other = otherAt(at);
      if (other) set({ selection: other });
      else if (selection) tryAt(selection, at);
    },
    putDown: (at) => selection && tryAt(selection, at),
    deselect: () => set({}),
    rotate,
    rotatePointed: () => (pointedShip ? turnInPlace(pointedShip, false) : rotate()),
    remove() {
      const chosen = selection?.from ? selection : pointedShip;
      if (chosen) arrange(besides(ships, chosen));
    },
    report: (problem) => problem && set({ problem }),
  };
}

/** The same for the same ships, in any order. */
function keyOf(ships: readonly Ship[]): string {
  return ships.map(makePlacement).sort().join(' ');
}

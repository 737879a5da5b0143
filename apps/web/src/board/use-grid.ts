import { type Coordinate, type Dimensions, indexOf } from '@battleship/engine';
import type { DOMAttributes, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isSecondTap, type Tap } from '../ui/double-tap.ts';
import { cellOf, cursorAfter, panTo } from './cursor.ts';

export interface GridInput {
  /** A click, a tap, Enter or Space. Without it the board can only be read. */
  onPick?(at: Coordinate): void;
  /** The mouse or the keyboard is on this cell, or has left. A finger never hovers. */
  onPoint?(at: Coordinate | undefined): void;
  onPress?(at: Coordinate, event: PointerEvent): void;
}

interface Attention {
  /** Where Tab enters the grid from now on. */
  readonly start?: Coordinate;
  /** A cell to pan to. */
  readonly inView?: Coordinate;
}

/** Roving focus, and the one way from pointer and keys to a cell's coordinate. */
export function useGrid(
  grid: RefObject<HTMLDivElement | null>,
  board: Dimensions,
  { onPick, onPoint, onPress }: GridInput,
  { start, inView }: Attention,
): { cursor: number; handlers: DOMAttributes<HTMLDivElement> } {
  const [cursor, setCursor] = useState(0);
  const hovered = useRef<number>(undefined);
  const tapped = useRef<Tap>(undefined);
  const elementAt = (at: Coordinate): HTMLElement | undefined =>
    grid.current?.children[at.row]?.children[at.column] as HTMLElement | undefined;

  useEffect(() => panTo(inView && elementAt(inView)), [inView?.row, inView?.column]);
  useEffect(() => {
    if (start && !grid.current?.contains(document.activeElement)) setCursor(indexOf(board, start));
  }, [start]);

  const atCell =
    <E extends Event>(handle?: (at: Coordinate, event: E) => void) =>
    (event: E): void => {
      const at = cellOf(board, event.target as Element);
      if (at) handle?.(at, event);
    };
  // A double tap is one tap. Its second half would pick the ship up again, or unmark the cell.
  const onClick = (at: Coordinate, { clientX: x, clientY: y, detail }: MouseEvent): void => {
    const tap = { x, y, time: Date.now() };
    if (detail > 0 && isSecondTap(tapped.current, tap)) return;
    tapped.current = tap;
    onPick?.(at);
  };
  const onKey = (at: Coordinate, event: KeyboardEvent): void => {
    const next = event.altKey || event.metaKey ? undefined : cursorAfter(board, at, event);
    const picks = event.key === 'Enter' || event.key === ' ';
    if (next || picks) event.preventDefault();
    if (next) elementAt(next)?.focus();
    // A key held down would fire again as soon as the turn came back.
    if (picks && !event.repeat) onPick?.(at);
  };
  const onFocus = (at: Coordinate, { target }: FocusEvent): void => {
    setCursor(indexOf(board, at));
    if ((target as Element).matches(':focus-visible')) onPoint?.(at);
  };
  const onBlur = ({ relatedTarget }: FocusEvent): void => {
    if (!grid.current?.contains(relatedTarget as Node | null)) onPoint?.(undefined);
  };
  const onHover = (at: Coordinate, { pointerType }: PointerEvent): void => {
    if (pointerType === 'touch' || hovered.current === indexOf(board, at)) return;
    hovered.current = indexOf(board, at);
    onPoint?.(at);
  };
  const onLeave = (): void => {
    hovered.current = undefined;
    onPoint?.(undefined);
  };
  return {
    cursor,
    handlers: {
      onClick: atCell(onClick),
      onKeyDown: atCell(onKey),
      onFocusIn: atCell(onFocus),
      onFocusOut: onBlur,
      // Not `pointerover`, which a resting mouse sends too, and would take the aim from the keys.
      onPointerMove: atCell(onHover),
      onPointerDown: atCell(onPress),
      onPointerLeave: onLeave,
    },
  };
}

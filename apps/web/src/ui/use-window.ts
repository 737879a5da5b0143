import type { TargetedEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** The rows that are drawn, of which this many lie above the first in view, give or take. */
const DRAWN = 60;
const ABOVE = 10;

export interface RowWindow {
  readonly indexes: readonly number[];
  /** For the list, whose style makes room for the rows that are not drawn. */
  readonly props: {
    readonly class: string;
    readonly style: Record<string, number>;
    onScroll(event: TargetedEvent<HTMLElement>): void;
  };
}

/** Draws only the rows near the view of a list of `count` equal rows, which may be hundreds. */
export function useWindow(count: number): RowWindow {
  const [top, setTop] = useState(0);
  const from = Math.max(0, Math.min(top - ABOVE, count - DRAWN));
  const length = Math.min(useGradually(DRAWN, ABOVE), count);
  return {
    indexes: Array.from({ length }, (_, index) => from + index),
    props: {
      class: 'window',
      style: { '--above': from, '--below': count - from - length },
      onScroll({ currentTarget: list }) {
        setTop(Math.floor(list.scrollTop / rowHeightOf(list) / ABOVE) * ABOVE);
      },
    },
  };
}

/** Scrolls a list no further than it takes to show a row, and leaves the page where it is. */
export function scrollToRow(list: HTMLElement, index: number): void {
  const height = rowHeightOf(list);
  const lowest = (index + 1) * height - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), index * height);
}

function rowHeightOf(list: HTMLElement): number {
  return list.firstElementChild?.getBoundingClientRect().height || 1;
}

/**
 * Rises to `total` by one `step` a frame, for things that would hold up the page if drawn at once.
 * It starts over for each new `subject`.
 */
export function useGradually(total: number, step: number, subject?: unknown): number {
  const [reached, setReached] = useState({ subject, limit: step });
  const limit = reached.subject === subject ? reached.limit : step;
  useEffect(() => {
    if (limit < total) setReached({ subject, limit: limit + step });
  }, [limit, total, step, subject]);
  return Math.min(limit, total);
}

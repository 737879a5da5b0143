import { useEffect, useState } from 'preact/hooks';

const ROWS_AT_ONCE = 60;

/** How many of `count` rows to draw so far. Hundreds drawn at once would hold up the page. */
export function useGradually(count: number): number {
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  useEffect(() => {
    // Ahead of the count, so that a row added later is drawn at once.
    if (limit <= count) setLimit(limit + ROWS_AT_ONCE);
  }, [limit, count]);
  return Math.min(limit, count);
}

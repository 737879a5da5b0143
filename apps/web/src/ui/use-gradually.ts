import { useEffect, useState } from 'preact/hooks';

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

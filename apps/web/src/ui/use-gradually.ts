import { useEffect, useState } from 'preact/hooks';

/** Rises to `total` by one `step` a frame, for things that would hold up the page if drawn at once. */
export function useGradually(total: number, step: number): number {
  const [limit, setLimit] = useState(step);
  useEffect(() => {
    if (limit < total) setLimit(limit + step);
  }, [limit, total, step]);
  return Math.min(limit, total);
}

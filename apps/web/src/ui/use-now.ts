import { useEffect, useState } from 'preact/hooks';

/** The time, for a countdown: the component is drawn again at each second until `deadline`. */
export function useNow(deadline = 0): number {
  const [, tick] = useState(0);
  const now = Date.now();
  useEffect(() => {
    if (deadline <= now) return undefined;
    const timer = setTimeout(() => tick((count) => count + 1), (deadline - now) % 1000);
    return () => clearTimeout(timer);
  });
  return now;
}

import { onTestFinished, vi } from 'vitest';

/** From here on, this process's date and intervals can be moved forward. They also run by themselves. */
export function useClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  return {
    /** Time in which the server runs. */
    run: (seconds) => vi.advanceTimersByTime(seconds * 1000),
    /** Time in which it does not. */
    skip: (seconds) => vi.setSystemTime(Date.now() + seconds * 1000),
  };
}

export const DAY = 24 * 3600;

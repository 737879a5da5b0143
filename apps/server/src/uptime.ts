import type { UptimeRow } from './store/tables.ts';

/** Without a sign of life for this long, the process was frozen or its machine asleep. */
const GAP_MS = 5000;
/** What a player has at least, once the server is back. */
const GRACE_MS = 60_000;

/**
 * The times at which the server is known to have been up. Only these count on a player's clock and
 * towards a game's age. They are stored hourly and at a clean stop, so after a crash up to an hour
 * is missing, and the players get that time back.
 */
export class Uptime {
  readonly #earlier: readonly UptimeRow[];
  readonly #ended: UptimeRow[] = [];
  readonly #isServing: () => boolean;
  #current: UptimeRow = { started: Date.now(), stopped: Date.now() };

  /** `earlier` are in the order of their starts. Those of processes that ran side by side overlap. */
  constructor(earlier: readonly UptimeRow[], isServing: () => boolean) {
    this.#earlier = earlier;
    this.#isServing = isServing;
  }

  /** This process's times, in order. */
  get own(): UptimeRow[] {
    return [...this.#ended, this.#current];
  }

  /** Notes that the process is alive. It must be called about once a second. */
  beat(): void {
    const now = Date.now();
    const { started, stopped } = this.#current;
    if (this.#isServing() && now - stopped < GAP_MS) {
      this.#current.stopped = now;
      return;
    }
    if (stopped > started) this.#ended.push(this.#current);
    this.#current = { started: now, stopped: now };
  }

  /** The moment since which the server has been up for `ms` in all, or 0 if it has not yet. */
  ago(ms: number): number {
    this.beat();
    let [left, counted] = [ms, Number.POSITIVE_INFINITY];
    for (const time of [...this.#earlier, ...this.own].sort((a, b) => b.stopped - a.stopped)) {
      const end = Math.min(time.stopped, counted);
      if (end - time.started >= left) return end - left;
      left -= Math.max(0, end - time.started);
      counted = Math.min(counted, time.started);
    }
    return 0;
  }

  /** What is left of a time allowed at `since`. */
  msLeft(since: number, allowedMs: number): number {
    this.beat();
    const { started, stopped: now } = this.#current;
    if (since >= started) return Math.max(0, allowedMs - Math.max(0, now - since));

    let [used, counted] = [0, since];
    for (const time of [...this.#earlier, ...this.own]) {
      used += Math.max(0, time.stopped - Math.max(time.started, counted));
      counted = Math.max(counted, time.stopped);
    }
    return Math.max(0, allowedMs - used, Math.min(allowedMs, GRACE_MS) - (now - started));
  }
}

import { availableParallelism, loadavg } from 'node:os';

/** How often a wait looks at the clock, in milliseconds. */
export const TICK = 20;

const MAX_STEP = 250;
const MAX_STRETCH = 10;
/** The system works out its load average only every few seconds, and asking for it takes time. */
const LOAD_KEPT_MS = 1000;

let load = { perCore: 0, readAt: -Infinity };

/**
 * How much of a step of real time to hold against the program. It gets back the share that other
 * processes took, and any gap in which the marker itself stood still, as on a sleeping laptop.
 */
export function chargeFor(milliseconds: number, loadPerCore = currentLoad()): number {
  return Math.min(milliseconds, MAX_STEP) / Math.min(Math.max(loadPerCore, 1), MAX_STRETCH);
}

function currentLoad(): number {
  const now = performance.now();
  if (now - load.readAt > LOAD_KEPT_MS) {
    load = { perCore: (loadavg()[0] ?? 0) / availableParallelism(), readAt: now };
  }
  return load.perCore;
}

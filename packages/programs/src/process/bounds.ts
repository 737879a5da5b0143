import { readdirSync, readFileSync } from 'node:fs';

/** What a program and all its descendants may hold together. */
export interface Bounds {
  /** Of resident memory. */
  readonly megabytes: number;
  readonly processes: number;
}

export type Excess = 'memory' | 'processes';

export const BOUNDS: Bounds = { megabytes: 2048, processes: 128 };

/** A program's threads together may be this many times its bound on processes. */
export const THREADS_PER_PROCESS = 8;

const WATCH_MS = 100;

/**
 * Calls `onExcess` when the family of `pid` is out of bounds, until the returned function is called.
 * The system's own limits count memory that is only reserved, as a JVM and AddressSanitizer reserve
 * far more than they use, and do not hold root to a number of processes. Linux alone is watched.
 */
export function watchBounds(
  pid: number,
  bounds: Bounds,
  onExcess: (excess: Excess) => void,
): () => void {
  if (process.platform !== 'linux') return () => {};
  const timer = setInterval(() => {
    const excess = excessOf(pid, bounds);
    if (excess) onExcess(excess);
  }, WATCH_MS).unref();
  return () => clearInterval(timer);
}

function excessOf(root: number, { megabytes, processes }: Bounds): Excess | undefined {
  const family = [`${root}`];
  let [kilobytes, threads] = [0, 0];
  for (const pid of family) {
    try {
      const status = readFileSync(`/proc/${pid}/status`, 'utf8');
      kilobytes += Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0);
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        threads++;
        const children = readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8');
        family.push(...(children.match(/\d+/g) ?? []));
      }
    } catch {
      // It has just ended.
    }
    if (family.length > processes || threads > processes * THREADS_PER_PROCESS) return 'processes';
  }
  return kilobytes > 1024 * megabytes ? 'memory' : undefined;
}

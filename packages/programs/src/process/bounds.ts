import { readdirSync, readFileSync } from 'node:fs';

/** What a program and all its descendants may hold together. */
export interface Bounds {
  /** Of resident memory. */
  readonly megabytes: number;
  readonly processes: number;
}

export type Excess = 'memory' | 'processes' | 'files';

export const BOUNDS: Bounds = { megabytes: 2048, processes: 128 };

/** Room on a disk. Folders count as files. */
export interface Usage {
  readonly bytes: number;
  readonly files: number;
}

/** What one run or one build may write, in all its folders together. */
export const WRITE_LIMIT: Usage = { bytes: 64 * 2 ** 20, files: 10_000 };

/** A program's threads together may be this many times its bound on processes. */
export const THREADS_PER_PROCESS = 8;

/**
 * The bound that the family of process `root` has passed, if any. Only Linux tells.
 * The system's own limits are of no use here. They count memory that is only reserved, and a JVM or
 * AddressSanitizer reserves far more than it uses. Nor do they hold root to a number of processes.
 */
export function excessOf(root: number, { megabytes, processes }: Bounds): Excess | undefined {
  if (process.platform !== 'linux') return undefined;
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

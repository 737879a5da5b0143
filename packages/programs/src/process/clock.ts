import { availableParallelism, cpus, loadavg } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** How often a wait looks at the clock, in milliseconds. */
const TICK = 20;
const MAX_STEP = 250;
const MAX_STRETCH = 10;
/** The system works out its load average only every few seconds, and asking for it takes time. */
const LOAD_KEPT_MS = 1000;
/** Windows has no load average. While its cores are hardly ever idle, this load is assumed. */
const SATURATED = { idleShare: 0.1, perCore: 4 };

let lastTimes = { idle: 0, all: 0 };
let load = { perCore: 0, readAt: -Infinity };

/** Times the waits for one program, as they would have lasted on an idle machine. */
export class Stopwatch {
  #seconds = 0;
  #wake = (): void => {};

  /** All its waits together. */
  get seconds(): number {
    return this.#seconds;
  }

  /** Makes the wait look again at once. */
  wake(): void {
    this.#wake();
  }

  /** Until `look` finds something, or for `seconds`. Gives what it found last. */
  async wait<T>(seconds: number, look: () => T): Promise<T> {
    const deadline = this.#seconds + seconds;
    for (;;) {
      const found = look();
      if (found || this.#seconds >= deadline) return found;
      const before = performance.now();
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        timer = setTimeout(wake, TICK);
      });
      clearTimeout(timer);
      this.#seconds += chargeFor(performance.now() - before) / 1000;
    }
  }
}

/**
 * How much of a step of real time to hold against the program. It gets back the share that other
 * processes took, and any gap in which this one stood still, as on a sleeping laptop.
 */
export function chargeFor(milliseconds: number, loadPerCore = currentLoad()): number {
  return Math.min(milliseconds, MAX_STEP) / Math.min(Math.max(loadPerCore, 1), MAX_STRETCH);
}

function currentLoad(): number {
  const now = performance.now();
  if (now - load.readAt > LOAD_KEPT_MS) {
    load = { perCore: readLoad(), readAt: now };
  }
  return load.perCore;
}

function readLoad(): number {
  if (process.platform !== 'win32') return (loadavg()[0] ?? 0) / availableParallelism();
  const before = lastTimes;
  lastTimes = { idle: 0, all: 0 };
  for (const { times } of cpus()) {
    lastTimes.idle += times.idle;
    lastTimes.all += times.idle + times.user + times.sys;
  }
  const idleShare = (lastTimes.idle - before.idle) / (lastTimes.all - before.all);
  return idleShare < SATURATED.idleShare ? SATURATED.perCore : 0;
}

/** What `work` gives, or nothing if it takes longer than `seconds` would on an idle machine. */
export async function within<T>(seconds: number, work: Promise<T>): Promise<T | undefined> {
  const stopwatch = new Stopwatch();
  let isDone = false;
  const finish = (): void => {
    isDone = true;
    stopwatch.wake();
  };
  work.then(finish, finish);
  // One more turn of the event loop reads an answer that came while this process was busy.
  if (!(await stopwatch.wait(seconds, () => isDone))) await nextTurn();
  return isDone ? work : undefined;
}

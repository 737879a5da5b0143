import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** The numbers of Linux's system calls for `read`, and for the waits of an event loop. */
const CALLS: Partial<Record<string, { read: number; epoll: readonly number[] }>> = {
  x64: { read: 0, epoll: [232, 281] },
  arm64: { read: 63, epoll: [22] },
};

/** An event loop whose next timer is further off than this has nothing to do but read. */
const IDLE_MS = 4000;
const RELAY_MS = 3;

/**
 * Gives a function that says whether the process, or one that it started, is blocked on its input.
 * That tells a program that waits for a line from one that is slow, asleep or hung, with no prompt
 * to go by. Only Linux shows it, so elsewhere there is no function.
 */
export function watchInput(pid: number): (() => boolean) | undefined {
  const calls = CALLS[process.arch];
  if (!calls || callOf(`/proc/${pid}`) === undefined) return undefined;

  const isReading = (thread: string): boolean => {
    const [call = -1, descriptor, , , timeout = 0] = callOf(thread) ?? [];
    if (call === calls.read) return descriptor === 0 || isTerminal(thread, descriptor);
    // Node keeps other threads in event loops of their own, which never read.
    const isMainThread = /\/(\d+)\/task\/\1$/.test(thread);
    return calls.epoll.includes(call) && isMainThread && (timeout < 0 || timeout > IDLE_MS);
  };
  // A JVM has twenty threads, and the one that read last will read next.
  let reader: string | undefined;
  return () => {
    if (reader && isReading(reader)) return true;
    if (reader && callOf(reader)?.length === 0) return false;
    const found = threadsOf(pid).find(isReading);
    reader = found ?? reader;
    return found !== undefined;
  };
}

/**
 * The same for a program on a terminal, where `pid` is the process that passes its input and output
 * on. That takes a moment, so both must have been at rest for a moment, with `isIdle` true.
 */
export function watchTerminal(pid: number, isIdle: () => boolean): (() => boolean) | undefined {
  const isBlocked = watchInput(pid);
  if (!isBlocked) return undefined;
  let since: number | undefined;
  return () => {
    const isAtRest = isIdle() && isBlocked() && callOf(`/proc/${pid}`)?.length !== 0;
    since = isAtRest ? (since ?? performance.now()) : undefined;
    return since !== undefined && performance.now() - since >= RELAY_MS;
  };
}

/** The number and the arguments of the call in which a thread is blocked. None if it is running. */
function callOf(thread: string): number[] | undefined {
  try {
    const words = readFileSync(`${thread}/syscall`, 'utf8').match(/-?\d\w*/g) ?? [];
    return words.map((word) => Number(BigInt.asIntN(32, BigInt(word))));
  } catch {
    return undefined;
  }
}

/** A program that reads raw keys opens the terminal anew. */
function isTerminal(thread: string, descriptor: number | undefined): boolean {
  try {
    return /^\/dev\/(tty|pts\/)/.test(readlinkSync(`${thread}/fd/${descriptor}`));
  } catch {
    return false;
  }
}

/** The folders in `/proc` of a process's threads, and of its descendants'. */
function threadsOf(pid: number | string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).flatMap((id) => {
      const thread = `/proc/${pid}/task/${id}`;
      const children = readFileSync(`${thread}/children`, 'utf8').match(/\d+/g) ?? [];
      return [thread, ...children.flatMap(threadsOf)];
    });
  } catch {
    // It has just ended.
    return [];
  }
}

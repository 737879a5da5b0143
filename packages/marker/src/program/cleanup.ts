import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { describeFolderError, UsageError } from '../errors.ts';

const cleanups = new Set<() => void>();

function cleanUp(): void {
  // Latest first: a program is killed before its folder is removed.
  for (const cleanup of [...cleanups].reverse()) {
    try {
      cleanup();
    } catch {
      // The others still need doing, and there is no one left to tell.
    }
  }
}

/** Does `cleanup` if the marker's process exits, as on Ctrl-C, before the returned function is called. */
export function atExit(cleanup: () => void): () => void {
  if (cleanups.size === 0) process.on('exit', cleanUp);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) process.off('exit', cleanUp);
  };
}

/**
 * Kills the process group led by a child that was spawned detached, and says whether anything was
 * left in it. To `kill`, 0 means the caller's own group and -1 every process there is, so anything
 * that cannot be such a child's id is refused.
 */
export function killGroup(
  leader: number | undefined,
  kill: (pid: number, signal: 'SIGKILL') => unknown = process.kill,
): boolean {
  if (leader === undefined || !Number.isInteger(leader) || leader <= 1 || leader >= 2 ** 31) {
    return false;
  }
  if (leader === process.pid || leader === process.ppid) return false;
  try {
    kill(-leader, 'SIGKILL');
    return true;
  } catch {
    return false;
  }
}

const WITH_CONTENTS = { recursive: true, force: true, maxRetries: 3 };

/** Gives `work` a new folder, and removes it afterwards or on Ctrl-C. */
export async function withTemporaryFolder<T>(
  work: (folder: string) => Promise<T>,
  onLeftBehind?: (result: T, folder: string) => void,
): Promise<T> {
  const folder = makeTemporaryFolder();
  const cancelCleanup = atExit(() => rmSync(folder, WITH_CONTENTS));
  let result: T | undefined;
  try {
    result = await work(folder);
    return result;
  } finally {
    await rm(folder, WITH_CONTENTS).catch(() => result && onLeftBehind?.(result, folder));
    cancelCleanup();
  }
}

function makeTemporaryFolder(): string {
  try {
    return mkdtempSync(resolve(tmpdir(), 'battleship-grade-'));
  } catch (error) {
    const cause = describeFolderError(error);
    throw new UsageError(
      `Cannot use the temporary folder "${tmpdir()}": ${cause}. Set TMPDIR to another.`,
    );
  }
}

import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { detailOfFolderError, NotRunnable } from './obstacle.ts';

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

/** Does `cleanup` if this process exits, as on Ctrl-C, before the returned function is called. */
export function atExit(cleanup: () => void): () => void {
  if (cleanups.size === 0) process.on('exit', cleanUp);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) process.off('exit', cleanUp);
  };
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
    const detail = detailOfFolderError(error);
    throw new NotRunnable({ code: 'no-temporary-folder', folder: tmpdir(), detail });
  }
}

import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { detailOfFolderError, noTemporaryFolder } from './obstacle.ts';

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

export const TEMPORARY_PREFIX = 'battleship-grade-';

/** Windows lets go of a killed program's files only after a moment. */
const WITH_CONTENTS = { recursive: true, force: true, maxRetries: 5 };

/** A new folder, which is removed on Ctrl-C if `remove` has not been called by then. */
export class TemporaryFolder {
  readonly path: string;
  readonly #cancelCleanup: () => void;

  constructor() {
    try {
      this.path = mkdtempSync(join(realpathSync(tmpdir()), TEMPORARY_PREFIX));
    } catch (error) {
      throw noTemporaryFolder(detailOfFolderError(error));
    }
    this.#cancelCleanup = atExit(() => rmSync(this.path, WITH_CONTENTS));
  }

  /** If it cannot be removed now, that is tried again when this process exits. */
  async remove(): Promise<void> {
    await rm(this.path, WITH_CONTENTS).then(this.#cancelCleanup, () => {});
  }
}

/** Gives `work` a new folder, and removes it afterwards or on Ctrl-C. */
export async function withTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = new TemporaryFolder();
  try {
    return await work(folder.path);
  } finally {
    await folder.remove();
  }
}

import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, sep } from 'node:path';
import { type Game, MAX_SAVE_BYTES, parseSave } from '@battleship/engine';
import type { FileFault } from '@battleship/messages/terminal';
import { Failure, orFail } from '../failure.ts';

const FAULTS: Readonly<Record<string, FileFault>> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'folder',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'denied',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EINVAL: 'name',
  ENAMETOOLONG: 'name',
  ERR_INVALID_ARG_VALUE: 'name',
};

/** A file's bytes, up to one more than `limit`: enough to refuse it, even if it never ends. */
export function readAtMost(path: string, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit + 1);
  let length = 0;
  try {
    const file = openSync(path, 'r');
    try {
      for (let read = 1; read > 0 && length < bytes.length; length += read) {
        read = readSync(file, bytes.subarray(length));
      }
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new Failure((words) => words.cannotRead(path, words.fileFaults[faultOf(error)]));
  }
  return bytes.subarray(0, length);
}

export function loadGame(path: string): Game {
  return orFail(parseSave(readAtMost(path, MAX_SAVE_BYTES)), path);
}

/**
 * Replaces the file in one step, or leaves it as it was and says why. A link is followed and the
 * file's permissions are kept. No folder is created: a mistyped path should be an error.
 */
export function writeAtomically(path: string, text: string): FileFault | undefined {
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming over a device or a pipe would remove it.
    if (existing && !existing.isFile()) return existing.isDirectory() ? 'folder' : 'special';
    if (existing) accessSync(path, constants.W_OK);

    const target = existing ? realpathSync(path) : path;
    const name = `${dirname(target)}${sep}.battleship-${process.pid}-${Date.now()}.tmp`;
    const file = openSync(name, 'wx');
    draft = name;
    try {
      writeFileSync(file, text);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
    return undefined;
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    return faultOf(error);
  }
}

function faultOf(error: unknown): FileFault {
  return FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'other';
}

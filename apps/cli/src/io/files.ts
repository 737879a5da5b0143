import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, resolve, sep } from 'node:path';
import { type Game, MAX_SAVE_BYTES, parseSave } from '@battleship/engine';
import type { FileFault } from '@battleship/messages';
import { Failure, orFail } from '../failure.ts';
import { abridged } from './text.ts';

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

/** No shell reads a name that is typed in a game, so `~/` is ours to expand. */
export function expandHome(path: string): string {
  return path.startsWith('~/') || path.startsWith(`~${sep}`) ? homedir() + path.slice(1) : path;
}

/** A file's bytes, up to one more than `limit`: enough to refuse it, even if it never ends. */
export function readAtMost(path: string, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit + 1);
  let length = 0;
  try {
    const file = openSync(expandHome(path), 'r');
    try {
      for (let read = 1; read > 0 && length < bytes.length; length += read) {
        read = readSync(file, bytes.subarray(length));
      }
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  return bytes.subarray(0, length);
}

export function cannotRead(path: string, error: unknown): Failure {
  return new Failure((words) => words.cannotRead(abridged(path), words.fileFaults[faultOf(error)]));
}

export function loadGame(path: string): Game {
  return orFail(parseSave(readAtMost(path, MAX_SAVE_BYTES)), path);
}

/** Whether saving here would replace somebody's other work. */
export function holdsOtherThanSave(name: string): boolean {
  let hasContents = false;
  try {
    const existing = statSync(expandHome(name));
    hasContents = existing.isFile() && existing.size > 0;
    return hasContents && !parseSave(readAtMost(name, MAX_SAVE_BYTES)).ok;
  } catch {
    return hasContents;
  }
}

/** Makes a folder and its parents, or says why it cannot. */
export function makeFolder(name: string): FileFault | undefined {
  try {
    // Given a relative path in a working folder that has been deleted, Node would try for ever.
    mkdirSync(resolve(expandHome(name)), { recursive: true });
    return undefined;
  } catch (error) {
    return faultOf(error);
  }
}

/** What would keep `writeAtomically` from replacing this file, as far as can be told beforehand. */
export function whyUnwritable(path: string): FileFault | undefined {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming over a device or a pipe would remove it.
    if (existing && !existing.isFile()) return existing.isDirectory() ? 'folder' : 'special';
    if (existing) accessSync(path, constants.W_OK);
    accessSync(dirname(followLinks(path)), constants.W_OK);
    return undefined;
  } catch (error) {
    return faultOf(error);
  }
}

/**
 * Replaces the file in one step, or leaves it as it was and says why. A link is followed and the
 * file's permissions are kept. No folder is created: a mistyped path should be an error.
 */
export function writeAtomically(name: string, text: string, mode = 0o666): FileFault | undefined {
  const path = expandHome(name);
  const fault = whyUnwritable(path);
  if (fault) return fault;
  finishBeforeSignals();
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    const target = followLinks(path);
    const temporary = `${dirname(target)}${sep}.battleship-${process.pid}-${Date.now()}.tmp`;
    const file = openSync(temporary, 'wx', mode);
    draft = temporary;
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

/** Unlike `realpath`, this also finds a file that a link names but that does not exist yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = readlinkSync(path);
  return followLinks(isAbsolute(target) ? target : dirname(path) + sep + target);
}

/**
 * A signal that has a listener waits for synchronous work, so it cannot strand a temporary file.
 * The listener stays afterwards, since taking it away would lose a signal that is waiting.
 */
function finishBeforeSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    if (process.listenerCount(signal) > 0) continue;
    process.once(signal, () => process.kill(process.pid, signal));
  }
}

export function faultOf(error: unknown): FileFault {
  return FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'other';
}

import type { NOTES } from './words/notes.ts';

/** The marker was used wrongly, so no program is to blame. */
export class UsageError extends Error {}

type Cause = (notes: typeof NOTES.en) => string;

/** A program cannot be run. The caller knows whose fault that is, and in which language to say so. */
export class NotRunnable extends Error {
  readonly reason: Cause;

  constructor(reason: Cause) {
    super();
    this.reason = reason;
  }
}

export function describeFolderError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' ? 'no such folder' : message;
}

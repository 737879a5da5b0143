import { tmpdir } from 'node:os';
import type { Excess } from './process/bounds.ts';

/** Why one program cannot be run. A `detail` is the system's or a library's own words. */
export type Obstacle =
  // A command
  | { readonly code: 'no-such-command' | 'not-executable'; readonly file: string }
  | { readonly code: 'cannot-start'; readonly file: string; readonly detail: string }
  // Opening a class or a submission
  | { readonly code: 'unreadable' | 'damaged-archive'; readonly detail: string }
  | { readonly code: 'still-zipped' | 'encrypted' }
  | { readonly code: 'unknown-compression'; readonly method: string }
  | { readonly code: 'leaves-folder'; readonly path: string }
  | { readonly code: 'too-many-files'; readonly limit: number }
  | { readonly code: 'too-large'; readonly megabytes: number }
  // A pattern in a command
  | {
      readonly code: 'no-match';
      readonly pattern: string;
      readonly hasZip: boolean;
      readonly archive?: string | undefined;
    }
  | { readonly code: 'several-matches'; readonly pattern: string; readonly files: string }
  // Finding and building
  | { readonly code: 'empty' }
  | { readonly code: 'other-archive'; readonly file: string }
  | { readonly code: 'no-program'; readonly files: string }
  | { readonly code: 'no-tool'; readonly tool: string; readonly detail: string }
  | { readonly code: 'newer-java'; readonly needed: number; readonly installed: number }
  | { readonly code: 'does-not-compile'; readonly errors: string }
  | { readonly code: 'build-stopped'; readonly limit: 'time' | Excess };

/** What is wrong with this machine, so that no result from it can be trusted. */
export type MachineFault =
  | { readonly code: 'no-temporary-folder'; readonly folder: string; readonly detail: string }
  | { readonly code: 'overloaded'; readonly detail: string }
  | { readonly code: 'no-sandbox'; readonly detail: string; readonly cure: Cure }
  | { readonly code: 'missing-tool'; readonly tool: string; readonly submission: string }
  | { readonly code: 'broken-tool'; readonly tool: string; readonly detail: string };

/** What would let the sandbox work on this system. */
export type Cure =
  | { readonly kind: 'install' | 'apparmor' | 'namespaces'; readonly commands: readonly string[] }
  | { readonly kind: 'windows' | 'not-linux' | 'upgrade' | 'container' | 'unknown' };

/** One program cannot be run, and the others can. The caller puts the obstacle into words. */
export class NotRunnable extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(JSON.stringify(obstacle));
    this.obstacle = obstacle;
  }
}

/** The machine has failed. It is no `NotRunnable`, so it cannot be taken for a student's fault. */
export class Breakdown extends Error {
  readonly fault: MachineFault;

  constructor(fault: MachineFault) {
    super(JSON.stringify(fault));
    this.fault = fault;
  }
}

/** For a `catch` that goes on after a `NotRunnable`. Any other error is thrown again. */
export function asNotRunnable(error: unknown): NotRunnable {
  if (error instanceof NotRunnable) return error;
  throw error;
}

/** Throws a `Breakdown` if the system's error says that the disk, memory or the like has run out. */
export function throwIfExhausted(error: unknown): void {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (['ENOSPC', 'EDQUOT', 'EROFS'].includes(code)) throw noTemporaryFolder(detailOf(error));
  if (['EMFILE', 'ENFILE', 'ENOMEM', 'EAGAIN'].includes(code)) {
    throw new Breakdown({ code: 'overloaded', detail: detailOf(error) });
  }
}

export function noTemporaryFolder(detail: string): Breakdown {
  return new Breakdown({ code: 'no-temporary-folder', folder: tmpdir(), detail });
}

/** The system's words for an error, without the path that they end with. */
export function detailOf(error: unknown): string {
  return (error as Error).message.replace(/, \w+( '.*)?$/s, '');
}

/** The system's words for what is wrong with a folder. */
export function detailOfFolderError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' ? 'no such folder' : message;
}

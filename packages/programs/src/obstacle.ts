import type { Excess } from './process/bounds.ts';

/** Why a program cannot be run. A `detail` is the system's or a library's own words. */
export type Obstacle =
  // The machine
  | { readonly code: 'no-temporary-folder'; readonly folder: string; readonly detail: string }
  | { readonly code: 'no-sandbox'; readonly detail: string }
  | {
      readonly code: 'no-tool';
      readonly tool: string;
      /** The first that needs it. */
      readonly submission: string;
      readonly detail: string;
    }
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
  | { readonly code: 'does-not-compile'; readonly errors: string }
  | { readonly code: 'build-stopped'; readonly limit: 'time' | Excess };

/** The caller knows in which words to say so. */
export class NotRunnable extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(JSON.stringify(obstacle));
    this.obstacle = obstacle;
  }
}

/** Whether it is for the owner of the machine to mend, and no program is to blame. */
export function isMachines({ code }: Obstacle): boolean {
  return code === 'no-temporary-folder' || code === 'no-sandbox' || code === 'no-tool';
}

/** For a `catch` that goes on after an obstacle, and after nothing else. */
export function keepObstacle(error: unknown): NotRunnable {
  if (error instanceof NotRunnable) return error;
  throw error;
}

/** The system's words for what is wrong with a folder. */
export function detailOfFolderError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' ? 'no such folder' : message;
}

/** Why a program cannot be run. The caller knows whose fault that is, and in which words to say so. */
export type Obstacle =
  | { readonly code: 'no-such-command' | 'not-executable'; readonly file: string }
  | { readonly code: 'cannot-start'; readonly file: string; readonly detail: string }
  | { readonly code: 'no-temporary-folder'; readonly folder: string; readonly detail: string };

export class NotRunnable extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(JSON.stringify(obstacle));
    this.obstacle = obstacle;
  }
}

/** The system's words for what is wrong with a folder. */
export function detailOfFolderError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' ? 'no such folder' : message;
}

import type { Session } from '@battleship/session';
import { useEffect } from 'preact/hooks';
import { warn } from '../notices.ts';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';

/** Says so whenever the session's worker has failed, and offers to try again. */
export function useRetry(session: Session): void {
  const { hasWorkerFailed } = observed(session);
  useEffect(() => {
    if (!hasWorkerFailed) return;
    warn(() => words().session.workerFailed, {
      label: ({ shell }) => shell.retry,
      run: () => session.retry(),
    });
  }, [session, hasWorkerFailed]);
}

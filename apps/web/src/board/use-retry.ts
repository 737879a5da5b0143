import type { Session } from '@battleship/session';
import { useEffect } from 'preact/hooks';
import { warn } from '../notices.ts';
import { observed } from '../ui/observed.ts';
import { sessionWords } from './words.ts';

/** Says so whenever the session's worker has failed, and offers to try again. */
export function useRetry(session: Session): void {
  const { hasWorkerFailed } = observed(session);
  useEffect(() => {
    if (!hasWorkerFailed) return;
    warn(() => sessionWords().workerFailed, {
      label: ({ shell }) => shell.retry,
      run: () => session.retry(),
    });
  }, [session, hasWorkerFailed]);
}

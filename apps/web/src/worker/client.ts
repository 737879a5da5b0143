import { WorkerClient } from '@battleship/session';
import { useEffect, useMemo, useState } from 'preact/hooks';
import scriptUrl from './worker.ts?worker&url';

export function newWorker(): WorkerClient {
  return new WorkerClient((onFailure) => {
    const thread = new Worker(scriptUrl, { type: 'module' });
    thread.addEventListener('error', onFailure);
    return { endpoint: thread, terminate: () => thread.terminate() };
  });
}

export type Task<Value> = (worker: WorkerClient['tasks']) => Promise<Value>;

/**
 * The answer to the latest task, once it is in. The tasks run in a worker of their own, so they
 * never hold up the computer's move, and one that is no longer wanted is stopped there and then.
 * A task must keep its identity between renders: make it with `useMemo`.
 */
export function useTask<Value>(task: Task<Value> | undefined): Value | undefined {
  const [done, setDone] = useState<{ task: Task<Value>; value: Value }>();
  const worker = useMemo(newWorker, []);
  useEffect(() => () => worker.terminate(), [worker]);
  useEffect(() => {
    void task?.(worker.tasks).then((value) => setDone({ task, value }));
    return () => worker.cancel();
  }, [task, worker]);
  return done?.task === task ? done?.value : undefined;
}

import { useEffect, useMemo, useState } from 'preact/hooks';
import { newWorker, type WorkerClient } from './client.ts';

export type Task<Value> = (worker: WorkerClient) => Promise<Value>;

/**
 * The answer to the latest task, once it is in. The tasks run in a worker of their own, so they
 * never hold up the computer's move, and one that is no longer wanted is stopped there and then.
 * A task must keep its identity between renders: make it with `useMemo`.
 */
export function useTask<Value>(task: Task<Value> | undefined): Value | undefined {
  const [done, setDone] = useState<{ task: Task<Value>; value: Value }>();
  const { worker, terminate } = useMemo(newWorker, []);
  useEffect(() => terminate, [terminate]);
  useEffect(() => {
    if (!task) return undefined;
    let isRunning = true;
    void task(worker).then((value) => {
      if (isRunning) setDone({ task, value });
      isRunning = false;
    });
    return () => {
      if (isRunning) terminate();
      isRunning = false;
    };
  }, [task, worker, terminate]);
  return done?.task === task ? done?.value : undefined;
}

import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Crew, hire } from '../worker/crew.ts';

export type Task<Value> = (crew: Crew) => Promise<Value>;

/**
 * The answer to the latest task, once it is in. The tasks run in a worker of their own, so they
 * never hold up the computer's move, and one that is no longer wanted is stopped there and then.
 * A task must keep its identity between renders: make it with `useMemo`.
 */
export function useTask<Value>(task: Task<Value> | undefined): Value | undefined {
  const [done, setDone] = useState<{ task: Task<Value>; value: Value }>();
  const { crew, dismiss } = useMemo(hire, []);
  useEffect(() => dismiss, [dismiss]);
  useEffect(() => {
    if (!task) return undefined;
    let isRunning = true;
    void task(crew).then((value) => {
      if (isRunning) setDone({ task, value });
      isRunning = false;
    });
    return () => {
      if (isRunning) dismiss();
      isRunning = false;
    };
  }, [task, crew, dismiss]);
  return done?.task === task ? done?.value : undefined;
}

import { type Remote, wrap } from 'comlink';
import type { Tasks } from './worker.ts';
import scriptUrl from './worker.ts?worker&url';

/** The worker's tasks, each of which answers later. */
export type WorkerClient = {
  readonly [Name in keyof Tasks]: (
    ...input: Parameters<Tasks[Name]>
  ) => Promise<ReturnType<Tasks[Name]>>;
};

interface Connection {
  readonly thread: Worker;
  readonly remote: Remote<Tasks>;
  /** Rejects if the worker fails to load, since no answer would come. */
  readonly failure: Promise<never>;
}

/** For the game itself. */
export const { worker } = newWorker();

/**
 * A worker that starts with its first task. Terminating ends it at once, and tasks under way never
 * answer. A later task starts a new one.
 */
export function newWorker(): { worker: WorkerClient; terminate(): void } {
  let connection: Connection | undefined;

  const terminate = (): void => {
    connection?.thread.terminate();
    connection = undefined;
  };

  const connect = (): Connection => {
    const thread = new Worker(scriptUrl, { type: 'module' });
    const failure = new Promise<never>((_, reject) => {
      thread.addEventListener('error', () => {
        if (connection?.thread !== thread) return;
        terminate();
        reject(new Error('The worker could not run'));
      });
    });
    return { thread, remote: wrap<Tasks>(thread), failure };
  };

  const ask = async (name: keyof Tasks, input: unknown[]): Promise<unknown> => {
    connection ??= connect();
    const task = connection.remote[name] as (...input: unknown[]) => Promise<unknown>;
    return Promise.race([task(...input), connection.failure]);
  };

  const worker = new Proxy({} as WorkerClient, {
    get:
      (_, name: keyof Tasks) =>
      (...input: unknown[]) =>
        ask(name, input),
  });
  return { worker, terminate };
}

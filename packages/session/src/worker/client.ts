import { type Endpoint, type Remote, wrap } from 'comlink';
import type { Tasks } from './tasks.ts';

/** A running worker that exposes the tasks. */
export interface Thread {
  readonly endpoint: Endpoint;
  terminate(): void;
}

/** The worker could not start, or ended under a task. Unlike a bug, this may pass on a second try. */
export class WorkerFailure extends Error {}

/** For a `catch` that can go on without the worker. Any other error is a bug, and is thrown again. */
export function rethrowBug(error: unknown): undefined {
  if (!(error instanceof WorkerFailure)) throw error;
}

type RemoteTasks = {
  readonly [Name in keyof Tasks]: (
    ...input: Parameters<Tasks[Name]>
  ) => Promise<ReturnType<Tasks[Name]>>;
};

interface Running {
  readonly thread: Thread;
  readonly remote: Remote<Tasks>;
  /** For each task under way. */
  readonly rejections: Set<(error: Error) => void>;
}

/** A worker that starts with its first task, and again with the next if it has ended. */
export class WorkerClient {
  /** Each rejects with a `WorkerFailure` if the worker ends, or with the error that the task threw. */
  readonly tasks = new Proxy({} as RemoteTasks, {
    get:
      (_, name: keyof Tasks) =>
      (...input: unknown[]) =>
        this.#ask(name, input),
  });
  readonly #startThread: (onFailure: () => void) => Thread;
  #running: Running | undefined;

  constructor(startThread: (onFailure: () => void) => Thread) {
    this.#startThread = startThread;
  }

  /** Stops the tasks under way, which then never answer. An idle worker stays ready. */
  cancel(): void {
    if (this.#running?.rejections.size) this.terminate();
  }

  terminate(): void {
    this.#running?.thread.terminate();
    this.#running = undefined;
  }

  #ask(name: keyof Tasks, input: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#running ??= this.#start();
      const { remote, rejections } = this.#running;
      const task = remote[name] as (...input: unknown[]) => Promise<unknown>;
      rejections.add(reject);
      task(...input)
        .finally(() => rejections.delete(reject))
        .then(resolve, reject);
    });
  }

  #start(): Running {
    const rejections: Running['rejections'] = new Set();
    const thread = this.#startThread(() => {
      if (this.#running?.thread !== thread) return;
      this.terminate();
      for (const reject of rejections) reject(new WorkerFailure('The worker could not run'));
    });
    return { thread, remote: wrap<Tasks>(thread.endpoint), rejections };
  }
}

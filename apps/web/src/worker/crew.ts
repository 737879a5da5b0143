import { type Remote, wrap } from 'comlink';
import type { Tasks } from './worker.ts';

/** The worker's tasks, each of which answers later. */
export type Crew = {
  readonly [Name in keyof Tasks]: (
    ...input: Parameters<Tasks[Name]>
  ) => Promise<ReturnType<Tasks[Name]>>;
};

interface Hired {
  readonly worker: Worker;
  readonly remote: Remote<Tasks>;
  /** Rejects if the worker fails to load, since no answer would come. */
  readonly lost: Promise<never>;
}

/** For the game itself. */
export const { crew } = hire();

/**
 * A worker that starts with its first task. Dismissing ends it at once, and tasks under way never
 * answer. A later task starts a new one.
 */
export function hire(): { crew: Crew; dismiss(): void } {
  let hired: Hired | undefined;

  const dismiss = (): void => {
    hired?.worker.terminate();
    hired = undefined;
  };

  const start = (): Hired => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const lost = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        if (hired?.worker !== worker) return;
        dismiss();
        reject(new Error('The worker could not run'));
      });
    });
    return { worker, remote: wrap<Tasks>(worker), lost };
  };

  const ask = async (name: keyof Tasks, input: unknown[]): Promise<unknown> => {
    hired ??= start();
    const task = hired.remote[name] as (...input: unknown[]) => Promise<unknown>;
    return Promise.race([task(...input), hired.lost]);
  };

  const crew = new Proxy({} as Crew, {
    get:
      (_, name: keyof Tasks) =>
      (...input: unknown[]) =>
        ask(name, input),
  });
  return { crew, dismiss };
}

import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, type Remote, wrap } from 'comlink';
import type { Tasks } from './worker.ts';

export interface WorkerClient {
  readonly tasks: Remote<Tasks>;
  /** Abandons whatever is under way, which then never answers. */
  stop(): void;
}

/** The computer and the coach think on another thread, so that keys are drawn meanwhile. */
export function startWorker(): WorkerClient {
  const { port1, port2 } = new MessageChannel();
  const script = new URL('./worker.mjs', import.meta.url);
  const worker = new Worker(script, { workerData: port2, transferList: [port2] });
  return { tasks: wrap<Tasks>(port1 as unknown as Endpoint), stop: () => void worker.terminate() };
}

import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Level } from '@battleship/engine';
import { askLevel, type Batch, playBatch, type Runner } from './batch.ts';
import type { Conditions } from './conditions.ts';

interface ThreadData {
  readonly conditions: Conditions;
  readonly level: Level;
}

/** Plays one of our levels on a worker thread. `script` with `argument` must call `serveThread`. */
export function startThread(script: string, argument: string, data: ThreadData): Runner {
  const worker = new Worker(script, { argv: [argument], workerData: data });
  return {
    async play(batch) {
      worker.postMessage(batch);
      const [result] = await once(worker, 'message');
      return result;
    },
    async stop() {
      await worker.terminate();
    },
  };
}

export function serveThread(): void {
  const { conditions, level } = workerData as ThreadData;
  parentPort?.on('message', async (batch: Batch) => {
    const result = await playBatch(conditions, batch, (question) => askLevel(level, question));
    parentPort?.postMessage(result);
  });
}

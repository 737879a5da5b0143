import { WorkerClient } from '@battleship/session';
import scriptUrl from './worker.ts?worker&url';

export function newWorker(): WorkerClient {
  return new WorkerClient((onFailure) => {
    const thread = new Worker(scriptUrl, { type: 'module' });
    thread.addEventListener('error', onFailure);
    return { endpoint: thread, terminate: () => thread.terminate() };
  });
}

import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import { expect, test } from 'vitest';
import { rethrowBug, WorkerClient } from '../src/index.ts';
import { tasks } from '../src/worker/tasks.ts';
import { TINY } from './device.ts';
import { inBattle } from './sessions.ts';

function client() {
  const threads = [];
  const worker = new WorkerClient((fail) => {
    const { port1, port2 } = new MessageChannel();
    expose(tasks, port2);
    threads.push({ fail });
    return { endpoint: port1, terminate: () => port1.close() };
  });
  return { worker, threads };
}

test('a failed worker rejects its tasks, and the next task starts another', async () => {
  const { worker, threads } = client();
  const asked = worker.tasks.isLoaded();
  threads[0].fail();
  await expect(asked).rejects.toThrow('could not run');
  expect([await worker.tasks.isLoaded(), threads.length]).toEqual([true, 2]);
  worker.terminate();
});

test('an error that a task throws keeps its message, and does not pass for a failed worker', async () => {
  const { worker } = client();
  await expect(worker.tasks.chartsOf('').catch(rethrowBug)).rejects.toThrow('save-empty');
  worker.terminate();
});

test('a session throws a bug in a task, and offers no retry', async () => {
  const { session, device } = inBattle(TINY, 'easy');
  device.adviser.tasks.hint = () => Promise.reject(new TypeError('A bug'));
  await expect(session.turn.toggleHint()).rejects.toThrow('A bug');
  expect(session.hasWorkerFailed).toBe(false);
});

test('cancelling ends a busy worker and spares an idle one', async () => {
  const { worker, threads } = client();
  await worker.tasks.isLoaded();
  worker.cancel();
  void worker.tasks.isLoaded();
  expect(threads).toHaveLength(1);
  worker.cancel();
  await worker.tasks.isLoaded();
  expect(threads).toHaveLength(2);
  worker.terminate();
});

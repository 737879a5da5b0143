import { MessageChannel } from 'node:worker_threads';
import { tasks } from '@battleship/session/tasks';
import { expose } from 'comlink';
import { afterEach, beforeEach, vi } from 'vitest';
import { close, load } from './page.ts';

// The worker's tasks run on this thread, behind a real channel.
vi.stubGlobal('Worker', function Worker() {
  const { port1, port2 } = new MessageChannel();
  expose(tasks, port2 as never);
  port2.unref();
  return Object.assign(port1, { terminate: () => port1.close() });
});

// Unlike a browser, happy-dom also tells of the changes that the page makes through `history`.
addEventListener('hashchange', (event) => event.newURL && event.stopImmediatePropagation(), true);

beforeEach(async () => {
  vi.restoreAllMocks();
  localStorage.clear();
  localStorage.setItem('battleship.settings', JSON.stringify({ version: 1, quick: true }));
  await load('#');
});
afterEach(close);

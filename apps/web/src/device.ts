import type { Device } from '@battleship/session';
import { post } from './notices.ts';
import { read, remove, write } from './storage/key-value.ts';
import { forgetInGames } from './storage/stored-game.ts';
import { words } from './words.ts';
import { newWorker } from './worker/client.ts';

/** What the browser lends to its sessions. */
export const device: Device = {
  worker: newWorker(),
  adviser: newWorker(),
  storage: { read, write, remove },
  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  forgetInGames,
  onDamagedMemory: () => post({ kind: 'storage', text: () => words().session.memory.damaged }),
};

import { mkdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { Random } from '@battleship/engine';
import { newToken } from '@battleship/online';
import { type DeviceStorage, type Thread, WorkerClient } from '@battleship/session';
import type { OnlineDevice } from '@battleship/session/online';
import { writeAtomically } from '../io/files.ts';
import { stateFolder } from './games/game-file.ts';
import { forgetInGames } from './games/local-files.ts';
import { SeatFiles } from './games/seat-files.ts';

export interface TerminalDevice extends OnlineDevice {
  readonly seats: SeatFiles;
  /** True until the person has been told. */
  hasDroppedMemory: boolean;
}

/** With one seed, random fleets and rematches repeat too. */
export function terminalDevice(seed: number): TerminalDevice {
  const random = new Random(seed, 'device');
  return {
    worker: new WorkerClient(startThread),
    adviser: new WorkerClient(startThread),
    storage,
    seats: new SeatFiles(),
    newSeed: () => random.word(),
    tokenFor: newToken,
    hasDroppedMemory: false,
    forgetInGames() {
      forgetInGames(this);
    },
    onDamagedMemory() {
      this.hasDroppedMemory = true;
    },
  };
}

function startThread(onFailure: () => void): Thread {
  const { port1, port2 } = new MessageChannel();
  const script = new URL('./worker.mjs', import.meta.url);
  const worker = new Worker(script, { workerData: port2, transferList: [port2] });
  worker.on('error', onFailure).on('exit', onFailure);
  return {
    endpoint: port1 as unknown as Thread['endpoint'],
    terminate: () => void worker.terminate(),
  };
}

const pathOf = (key: string): string => join(stateFolder(), 'device', key);

/** A file for each key. Where these cannot be written nor can the game, which is then reported. */
const storage: DeviceStorage = {
  read: (key) => quietly(() => readFileSync(pathOf(key), 'utf8')),
  write: (key, text) =>
    quietly(() => {
      mkdirSync(pathOf('.'), { recursive: true, mode: 0o700 });
      writeAtomically(pathOf(key), text, 0o600);
    }),
  remove: (key) => quietly(() => rmSync(pathOf(key))),
  exclusively(key, change) {
    const lock = pathOf(`${key}.lock`);
    quietly(() => takeLock(lock));
    try {
      return change();
    } finally {
      quietly(() => rmdirSync(lock));
    }
  },
};

/** A lock is held for one small write. One that is older than this was left by a process that died. */
const STALE_MS = 5000;
const RETRY_MS = 5;

/** The lock is a folder, since of several processes that make one at once, only one succeeds. */
function takeLock(lock: string): void {
  mkdirSync(dirname(lock), { recursive: true, mode: 0o700 });
  for (;;) {
    try {
      mkdirSync(lock);
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - madeAt) > STALE_MS) rmSync(lock, { recursive: true, force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}

function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

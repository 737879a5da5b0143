import type { WorkerClient } from './worker/client.ts';

/** Small texts that outlast the program. It never throws. */
export interface DeviceStorage {
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  remove(key: string): void;
  /** Where several processes share the storage: runs `change` while no other one changes this key. */
  exclusively?<T>(key: string, change: () => T): T;
}

/** What a front end lends to its sessions. */
export interface Device {
  /** For the work that a game waits for. */
  readonly worker: WorkerClient;
  /** For hints and dead ends, which must not hold up the game and are cancelled once outdated. */
  readonly adviser: WorkerClient;
  readonly storage: DeviceStorage;
  newSeed(): number;
  /** Each game against `expert` is stored with the memory that it began with. Removes them all. */
  forgetInGames(): void;
  /** Tells the person that the memory of this device, or of a game, is left out. */
  onDamagedMemory(): void;
}

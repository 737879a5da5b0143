import type { WorkerClient } from './worker/client.ts';

/** Small texts that outlast the program. It never throws. */
export interface DeviceStorage {
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  remove(key: string): void;
}

/** What a front end lends to its sessions. */
export interface Device {
  /** For the work that a game waits for. */
  readonly worker: WorkerClient;
  /** For hints and dead ends, which must not hold up the game and are cancelled once outdated. */
  readonly adviser: WorkerClient;
  readonly storage: DeviceStorage;
  newSeed(): number;
  /** Tells the person that the memory of this device, or of a save, is left out. */
  onDamagedMemory(): void;
}

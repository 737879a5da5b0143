import type { HeatMaps, Memory } from '@battleship/ai';
import {
  COMPUTER,
  type Computer,
  type Game,
  type Level,
  Random,
  type Rules,
  screenViewOf,
  setupOf,
} from '@battleship/engine';
import type { Device } from '../device.ts';

// What `expert` remembers of the person at this device.

const MEMORY = 'memory';
/** Stands for the game that was remembered last, since two tabs may both see it end. */
const LAST_GAME = 'memory-last';

/** The computer for a new game, with the memory that it keeps throughout. */
export async function computerFor(device: Device, level: Level): Promise<Computer> {
  return { level, memory: level === 'expert' ? await recall(device) : undefined };
}

export function hasMemory({ storage }: Device): boolean {
  return storage.read(MEMORY) !== undefined;
}

/** Where the person hides and where they fire first, in the games under these rules. */
export async function heatMapsFor(device: Device, rules: Rules): Promise<HeatMaps> {
  return (await device.worker.tasks.heatMaps(await recall(device), rules)) as HeatMaps;
}

export function forget({ storage }: Device): void {
  storage.remove(MEMORY);
  storage.remove(LAST_GAME);
}

/** Adds a finished game. At its end both fleets are shown, to the computer as to the person. */
export async function learn(device: Device, game: Game): Promise<void> {
  const { storage, worker } = device;
  const { seed, computer } = setupOf(game);
  const mark = `${new Random(seed, JSON.stringify(computer?.memory ?? null)).word()}`;
  if (storage.read(LAST_GAME) === mark) return;
  const memory = await worker.tasks.remember(await recall(device), screenViewOf(game, COMPUTER));
  storage.write(MEMORY, JSON.stringify(memory));
  storage.write(LAST_GAME, mark);
}

async function recall(device: Device): Promise<Memory | undefined> {
  const text = device.storage.read(MEMORY);
  if (text === undefined) return undefined;
  const memory = await device.worker.tasks.readMemory(text);
  if (memory) return memory;
  forget(device);
  device.onDamagedMemory();
  return undefined;
}

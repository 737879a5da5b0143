import {
  type Computer,
  type Game,
  type Level,
  makeSave,
  Random,
  type Rules,
  setupOf,
} from '@battleship/engine';
import * as v from 'valibot';
import type { Device } from '../device.ts';
import type { HeatMaps, Memory } from '../worker/tasks.ts';

// What `expert` remembers of the person at this device.

const MEMORY = 'memory';

const storedSchema = v.object({
  memory: v.optional(v.unknown()),
  /** The saves that are not in it yet. Adding one takes the worker, and an end cannot wait for that. */
  finished: v.array(v.string()),
  /** Stands for the game that ended last, since two tabs may both see it end. */
  last: v.number(),
});
type StoredMemory = v.InferOutput<typeof storedSchema>;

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
}

export function learn(device: Device, game: Game): void {
  const { seed, computer } = setupOf(game);
  const last = new Random(seed, JSON.stringify(computer?.memory ?? null)).word();
  const [stored, save] = [read(device), makeSave(game)];
  if (save.ok && last !== stored?.last)
    write(device, { ...stored, finished: [...(stored?.finished ?? []), save.value], last });
}

async function recall(device: Device): Promise<Memory | undefined> {
  const stored = read(device);
  if (!stored) return undefined;
  const memory = await device.worker.tasks.remember(stored.memory, stored.finished);
  // Another game may have ended meanwhile, or the person may have had it all forgotten.
  if (read(device)?.last !== stored.last) return recall(device);
  if (!memory) return dropDamaged(device);
  if (stored.finished.length > 0) write(device, { ...stored, memory, finished: [] });
  return memory;
}

function read(device: Device): StoredMemory | undefined {
  const text = device.storage.read(MEMORY);
  if (text === undefined) return undefined;
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), storedSchema), text);
  return success ? output : dropDamaged(device);
}

function write({ storage }: Device, stored: StoredMemory): void {
  storage.write(MEMORY, JSON.stringify(stored));
}

function dropDamaged(device: Device): undefined {
  forget(device);
  device.onDamagedMemory();
}

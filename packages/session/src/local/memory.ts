import {
  type Computer,
  type Game,
  type Level,
  layoutOf,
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
const HASHES_KEPT = 12;

const storedSchema = v.object({
  memory: v.optional(v.unknown()),
  /** Saves that are not in the memory yet. Adding one takes the worker, and the program may end first. */
  finished: v.array(v.string()),
  /** Hashes of the games that ended last, since two tabs may both see one end. Release 1.2 kept one. */
  last: v.union([
    v.array(v.number()),
    v.pipe(
      v.number(),
      v.transform((hash) => [hash]),
    ),
  ]),
});
type StoredMemory = v.InferOutput<typeof storedSchema>;

/** The computer for a new game, with the memory that it keeps throughout. */
export async function computerFor(device: Device, level: Level): Promise<Computer> {
  return { level, memory: level === 'expert' ? await recall(device) : undefined };
}

export function hasMemory({ storage }: Device): boolean {
  return storage.read(MEMORY) !== undefined;
}

/** What has been learnt from the games under these rules. */
export async function heatMapsFor(device: Device, rules: Rules): Promise<HeatMaps> {
  return device.worker.tasks.heatMaps(await recall(device), rules);
}

export function forget(device: Device): void {
  exclusively(device, () => device.storage.remove(MEMORY));
  device.forgetInGames();
}

/** Notes a finished game. `memory` is the one that it began with. */
export function learn(device: Device, game: Game, memory: unknown): void {
  const save = makeSave(game);
  if (!save.ok) return;
  // Copies of one game have all this in common. Two games with the same `--seed` do not.
  const hash = new Random(setupOf(game).seed, JSON.stringify([memory, layoutOf(game, 1)])).word();
  exclusively(device, () => {
    const { finished = [], last = [], ...others } = read(device) ?? {};
    if (last.includes(hash)) return;
    write(device, {
      ...others,
      finished: [...finished, save.value],
      last: [...last, hash].slice(-HASHES_KEPT),
    });
  });
}

async function recall(device: Device): Promise<Memory | undefined> {
  const stored = read(device);
  if (!stored) return undefined;
  const memory = await device.worker.tasks.remember(stored.memory, stored.finished);
  const isCurrent = exclusively(device, () => {
    // Another game may have ended meanwhile, or the person may have had it all forgotten.
    if (`${read(device)?.last}` !== `${stored.last}`) return false;
    if (!memory) dropDamaged(device);
    else if (stored.finished.length > 0) write(device, { ...stored, memory, finished: [] });
    return true;
  });
  return isCurrent ? memory : recall(device);
}

function exclusively<T>({ storage }: Device, change: () => T): T {
  return storage.exclusively ? storage.exclusively(MEMORY, change) : change();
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
  device.storage.remove(MEMORY);
  device.onDamagedMemory();
}

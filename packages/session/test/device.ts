import { setImmediate as nextTurn } from 'node:timers/promises';
import { PRESETS, parseFleet, parsePlacement, Random, unwrap } from '@battleship/engine';
import { newToken } from '@battleship/online';
import * as v from 'valibot';
import { vi } from 'vitest';
import { seatSchema } from '../src/index.ts';
import { WorkerFailure } from '../src/worker/client.ts';
import { tasks } from '../src/worker/tasks.ts';

export const TINY = { ...PRESETS.classic, rows: 3, columns: 4, fleet: fleet('2:1,1:1') };
export const SALVO = { ...TINY, salvo: true };
export const at = (row, column) => ({ row, column });
export const ships = (text) => text.split(' ').map((ship) => unwrap(parsePlacement(ship)));
export const FLEET = ships('2:1,a,H 1:3,d,H');

export function fleet(text) {
  return unwrap(parseFleet(text));
}

/** The worker's tasks on this thread. They answer later, with a copy, or fail while `isBroken`. */
function inlineWorker() {
  const worker = { isBroken: false, cancel() {} };
  const later =
    (task) =>
    async (...input) => {
      await undefined;
      if (worker.isBroken) throw new WorkerFailure('The worker could not run');
      return structuredClone(task(...input));
    };
  worker.tasks = Object.fromEntries(
    Object.entries(tasks).map(([name, task]) => [name, later(task)]),
  );
  return worker;
}

/** A device that keeps everything in memory, as JSON. */
export function memoryDevice(seed = 1) {
  const [random, texts, seats] = [new Random(seed), new Map(), new Map()];
  const seatIn = (text) => v.parse(seatSchema, JSON.parse(text));
  return {
    worker: inlineWorker(),
    adviser: inlineWorker(),
    forgetInGames: vi.fn(),
    onDamagedMemory: vi.fn(),
    newSeed: () => random.word(),
    tokenFor: newToken,
    seats: {
      all: () => [...seats.values()].map(seatIn),
      read: ({ id }) => seats.get(id) && seatIn(seats.get(id)),
      write: (seat) => seats.set(seat.id, JSON.stringify(seat)),
      remove: ({ id }) => seats.delete(id),
      keepResult: vi.fn(),
    },
    storage: {
      read: (key) => texts.get(key),
      write: (key, text) => texts.set(key, text),
      remove: (key) => texts.delete(key),
    },
  };
}

/** Lets the worker answer. */
export const settled = () => nextTurn();

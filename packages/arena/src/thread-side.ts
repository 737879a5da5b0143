import { parentPort, workerData } from 'node:worker_threads';
import { playHeat } from './heat.ts';
import type { Heat, Match } from './match.ts';
import { Pulse } from './pulse.ts';

export interface ThreadData {
  readonly match: Match;
  readonly pulse: SharedArrayBuffer;
}

/** What a worker thread runs: it plays each heat that it is sent. */
export function serveThread(): void {
  parentPort?.on('message', async (heat: Heat) => {
    const { match, pulse } = workerData as ThreadData;
    parentPort?.postMessage(await playHeat(match, heat, new Pulse(pulse)));
  });
}

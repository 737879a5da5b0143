import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  makeRules,
  PRESETS,
  type PresetName,
  packFleet,
  parseRules,
  type Result,
  type Rules,
  refuse,
  type SavedRules,
} from '@battleship/engine';
import pLimit from 'p-limit';
import { LIMITS } from './limits.ts';
import { tooManyRequests } from './refused.ts';
import { wellFormed } from './request.ts';

/** A few milliseconds' work, which settles any ordinary fleet. */
const QUICK = { ships: 12, budget: 100_000 };

/** Decides whether a fleet fits. A hard one can take seconds, so those queue for a thread. */
export class FleetChecker {
  readonly #inTurn = pLimit(1);

  /** The rules as they are stored. Refuses those under which no game can be played. */
  async check(given: PresetName | SavedRules): Promise<SavedRules> {
    const rules = typeof given === 'string' ? PRESETS[given] : wellFormed(parseRules(given));
    wellFormed(await this.#pack(rules));
    return makeRules(rules);
  }

  async #pack(rules: Rules): Promise<Result<unknown>> {
    const quick = rules.fleet.length <= QUICK.ships && packFleet(rules, { budget: QUICK.budget });
    if (quick && (quick.ok || quick.refusal.code !== 'fleet-undecided')) return quick;
    if (this.#inTurn.pendingCount >= LIMITS.rulesWaiting)
      throw tooManyRequests(LIMITS.rulesMs / 1000);
    return this.#inTurn(packInThread, rules, AbortSignal.timeout(LIMITS.rulesMs));
  }
}

async function packInThread(rules: Rules, signal: AbortSignal): Promise<Result<unknown>> {
  if (signal.aborted) throw tooManyRequests(LIMITS.rulesMs / 1000);
  const worker = new Worker(new URL('fit-worker.mjs', import.meta.url), { workerData: rules });
  try {
    const [packed] = await once(worker, 'message', { signal });
    return packed;
  } catch (error) {
    if (signal.aborted) return refuse({ code: 'fleet-undecided' });
    throw error;
  } finally {
    await worker.terminate();
  }
}

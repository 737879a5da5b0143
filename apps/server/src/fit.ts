import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packFleet, type Refusal, type Result, type Rules } from '@battleship/engine';
import { LIMITS } from './limits.ts';
import { tooManyRequests } from './refused.ts';

/** A few milliseconds' work, which settles any ordinary fleet. */
const QUICK = { ships: 12, budget: 100_000 };

/** Decides whether a fleet fits. A hard one can take seconds, so those queue for a thread. */
export class FleetChecker {
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  async check(rules: Rules): Promise<Refusal | undefined> {
    const quick = rules.fleet.length <= QUICK.ships && packFleet(rules, { budget: QUICK.budget });
    if (quick && (quick.ok || quick.refusal.code !== 'fleet-undecided')) return refusalOf(quick);
    if (this.#waiting >= LIMITS.rulesWaiting) throw tooManyRequests(LIMITS.rulesMs / 1000);

    const deadline = AbortSignal.timeout(LIMITS.rulesMs);
    const verdict = this.#queue.then(() => packInThread(rules, deadline));
    this.#waiting++;
    this.#queue = verdict.catch(() => {}).then(() => this.#waiting--);
    return verdict;
  }
}

async function packInThread(rules: Rules, signal: AbortSignal): Promise<Refusal | undefined> {
  if (signal.aborted) throw tooManyRequests(LIMITS.rulesMs / 1000);
  const worker = new Worker(new URL('fit-worker.mjs', import.meta.url), { workerData: rules });
  try {
    const [packed] = await once(worker, 'message', { signal });
    return refusalOf(packed);
  } catch (error) {
    if (signal.aborted) return { code: 'fleet-undecided' };
    throw error;
  } finally {
    await worker.terminate();
  }
}

function refusalOf(packed: Result<unknown>): Refusal | undefined {
  return packed.ok ? undefined : packed.refusal;
}

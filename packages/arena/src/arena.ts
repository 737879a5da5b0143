import type { BatchResult, Runner } from './batch.ts';
import type { ChildSettings } from './child.ts';
import { startCommand } from './command.ts';
import type { Conditions, Shooter } from './conditions.ts';
import { startModule } from './module.ts';
import { type Results, type Summary, summariesOf } from './summary.ts';
import { startThread } from './thread.ts';
import { mergeTiming, noTiming } from './timing.ts';

/** A script, with the argument that makes it call `serveThread` and the one for `hostModule`. */
export interface Entry {
  readonly script: string;
  readonly thread: string;
  readonly module: string;
}

export interface ArenaOptions extends ChildSettings {
  readonly entry: Entry;
  /** How many threads or processes share a shooter's games. */
  readonly threads: number;
  readonly onProgress?: (done: number, total: number) => void;
}

const GAMES_PER_BATCH = 10;

/** Lets each shooter fire at the same fleets. One that faults is out; the others play on. */
export async function runArena(
  conditions: Conditions,
  shooters: readonly Shooter[],
  options: ArenaOptions,
): Promise<Summary[]> {
  const all: Results[] = [];
  // One shooter at a time, on fresh runners: nothing that one leaves behind can harm the next.
  for (const shooter of shooters) {
    const before = all.length * conditions.games;
    const onProgress = (done: number): void =>
      options.onProgress?.(before + done, shooters.length * conditions.games);
    all.push(await measure(conditions, shooter, { ...options, onProgress }));
  }
  return summariesOf(all);
}

async function measure(
  conditions: Conditions,
  shooter: Shooter,
  options: ArenaOptions,
): Promise<Results> {
  const { games } = conditions;
  const results: Results = { name: shooter.name, turns: Array(games).fill(0), timing: noTiming() };
  let [next, done] = [0, 0];

  const work = async (): Promise<void> => {
    const runner = startRunner(conditions, shooter, options);
    while (next < games && !results.fault) {
      const batch = { first: next, end: Math.min(next + GAMES_PER_BATCH, games) };
      next = batch.end;
      record(results, batch.first, await runner.play(batch));
      done += batch.end - batch.first;
      options.onProgress?.(done, games);
    }
    await runner.stop();
  };
  const length = Math.min(options.threads, Math.ceil(games / GAMES_PER_BATCH));
  await Promise.all(Array.from({ length }, work));
  return results;
}

function startRunner(conditions: Conditions, shooter: Shooter, options: ArenaOptions): Runner {
  const { script, thread, module } = options.entry;
  if ('level' in shooter) return startThread(script, thread, { conditions, level: shooter.level });
  if ('command' in shooter) return startCommand(shooter.command, conditions, options);
  return startModule([script, module, shooter.module], conditions, options);
}

function record(results: Results, first: number, batch: BatchResult): void {
  if (!batch.fault) {
    results.turns.splice(first, batch.turns.length, ...batch.turns);
    mergeTiming(results.timing, batch.timing);
  } else if (batch.fault.game < (results.fault?.game ?? Infinity)) {
    // Batches start in order and all finish, so the earliest fault is the same for any thread count.
    results.fault = batch.fault;
  }
}

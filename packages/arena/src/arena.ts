import { type ArenaConditions, type BatchResult, playBatch } from './batch.ts';
import type { Entrant, Hosting } from './entrants/entrant.ts';
import { type LevelThread, startLevel } from './entrants/level.ts';
import { startEntrant } from './entrants/start.ts';
import { type Measurement, measurementsOf, type ShooterTally } from './measurement.ts';
import { mergeTiming, noTiming } from './timing.ts';

export interface ArenaOptions extends Hosting {
  /** How many threads or processes share a shooter's games. */
  readonly threads: number;
  readonly onProgress?: (done: number, total: number) => void;
}

const GAMES_PER_BATCH = 10;

/** Lets each shooter fire at the same fleets. One that faults is out; the others play on. */
export async function runArena(
  conditions: ArenaConditions,
  shooters: readonly Entrant[],
  options: ArenaOptions,
): Promise<Measurement[]> {
  const all: ShooterTally[] = [];
  // One shooter at a time, on fresh runners: nothing that one leaves behind can harm the next.
  for (const shooter of shooters) {
    const before = all.length * conditions.games;
    const onProgress = (done: number): void =>
      options.onProgress?.(before + done, shooters.length * conditions.games);
    all.push(await measure(conditions, shooter, { ...options, onProgress }));
  }
  return measurementsOf(all);
}

async function measure(
  conditions: ArenaConditions,
  shooter: Entrant,
  options: ArenaOptions,
): Promise<ShooterTally> {
  const { games } = conditions;
  const tally: ShooterTally = {
    name: shooter.name,
    turns: Array(games).fill(0),
    timing: noTiming(),
  };
  let [next, done] = [0, 0];

  const work = async (): Promise<void> => {
    const runner = startRunner(shooter, options);
    let isAtFault = false;
    while (next < games && !tally.fault) {
      const batch = { first: next, end: Math.min(next + GAMES_PER_BATCH, games) };
      next = batch.end;
      const result = await runner.play(conditions, batch);
      isAtFault = result.fault !== undefined;
      record(tally, batch.first, result);
      done += batch.end - batch.first;
      options.onProgress?.(done, games);
    }
    await runner.stop(isAtFault);
  };
  const length = Math.min(options.threads, Math.ceil(games / GAMES_PER_BATCH));
  await Promise.all(Array.from({ length }, work));
  return tally;
}

function startRunner(shooter: Entrant, hosting: Hosting): Pick<LevelThread, 'play' | 'stop'> {
  if ('level' in shooter) return startLevel(shooter.level, hosting.scripts.level);
  const { ask, stop } = startEntrant(shooter, hosting);
  return { play: (conditions, batch) => playBatch(conditions, batch, ask), stop };
}

function record(tally: ShooterTally, first: number, batch: BatchResult): void {
  if (!batch.fault) {
    tally.turns.splice(first, batch.turns.length, ...batch.turns);
    mergeTiming(tally.timing, batch.timing);
  } else if (batch.fault.game < (tally.fault?.game ?? Infinity)) {
    // Batches start in order and all finish, so the earliest fault is the same for any thread count.
    tally.fault = batch.fault;
  }
}

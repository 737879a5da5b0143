import type { FaultInGame } from './entrants/protocol.ts';
import { type Estimate, estimateOf, histogramOf, medianOf } from './statistics.ts';
import { type TimePerMove, type Timing, timePerMove } from './timing.ts';

/** A shooter's results so far. */
export interface ShooterTally {
  readonly name: string;
  /** The turns that each game took. Without salvo, a turn is one shot. */
  readonly turns: number[];
  readonly timing: Timing;
  fault?: FaultInGame;
}

interface Figures extends Estimate {
  readonly fault?: undefined;
  readonly median: number;
  readonly worst: number;
  /** Game by game, less the turns of the first shooter that finished. */
  readonly difference: (Estimate & { readonly against: string }) | null;
  /** The games won in each number of turns, from 0. */
  readonly histogram: readonly number[];
  readonly msPerMove: TimePerMove;
}

export type Measurement = { readonly name: string } & (Figures | { readonly fault: FaultInGame });

export function measurementsOf(all: readonly ShooterTally[]): Measurement[] {
  const baseline = all.find(({ fault }) => !fault) as ShooterTally;
  return all.map((tally) => {
    const { name, turns, timing, fault } = tally;
    if (fault) return { name, fault };
    const histogram = histogramOf(turns);
    const differences = turns.map((count, game) => count - (baseline.turns[game] as number));
    return {
      name,
      ...estimateOf(turns),
      median: medianOf(turns),
      worst: histogram.length - 1,
      difference:
        tally === baseline ? null : { against: baseline.name, ...estimateOf(differences) },
      histogram,
      msPerMove: timePerMove(timing),
    };
  });
}

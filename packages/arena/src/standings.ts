import type { Entrant, Fault } from './match.ts';
import { type Estimate, estimateOf, histogramOf, medianOf } from './statistics.ts';
import { type TimePerMove, type Timing, timePerMove } from './timing.ts';

/** An entrant's results so far. */
export interface Scorecard {
  readonly entrant: Entrant;
  /** The shots that each game took. */
  readonly shots: number[];
  readonly timing: Timing;
  fault?: Fault;
}

interface Finish extends Estimate {
  readonly fault?: undefined;
  readonly median: number;
  readonly worst: number;
  /** Game by game, less the shots of the first entrant that finished. */
  readonly difference: (Estimate & { readonly against: string }) | null;
  /** The games won with each number of shots, from 0. */
  readonly histogram: readonly number[];
  readonly msPerMove: TimePerMove;
}

export type Standing = { readonly name: string } & (Finish | { readonly fault: Fault });

export function standingsOf(cards: readonly Scorecard[]): Standing[] {
  const baseline = cards.find(({ fault }) => !fault) as Scorecard;
  return cards.map((card) => {
    const { entrant, shots, timing, fault } = card;
    if (fault) return { name: entrant.name, fault };
    const histogram = histogramOf(shots);
    const differences = shots.map((count, game) => count - (baseline.shots[game] as number));
    return {
      name: entrant.name,
      ...estimateOf(shots),
      median: medianOf(shots),
      worst: histogram.length - 1,
      difference:
        card === baseline ? null : { against: baseline.entrant.name, ...estimateOf(differences) },
      histogram,
      msPerMove: timePerMove(timing),
    };
  });
}

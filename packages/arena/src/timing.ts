/** Times per move, in milliseconds, kept in bins so that a long run takes no more memory. */
export interface Timing {
  moves: number;
  total: number;
  worst: number;
  readonly bins: Uint32Array;
}

export interface TimePerMove {
  readonly mean: number;
  /** Rounded up to its bin, by 5% at most. */
  readonly p99: number;
  readonly worst: number;
}

const SHORTEST = 0.001;
const GROWTH = 1.05;
const BINS = 400;

export function noTiming(): Timing {
  return { moves: 0, total: 0, worst: 0, bins: new Uint32Array(BINS) };
}

export function recordMove(timing: Timing, time: number): void {
  const steps = Math.ceil(Math.log(time / SHORTEST) / Math.log(GROWTH));
  const bin = Math.max(0, Math.min(steps, BINS - 1));
  timing.moves++;
  timing.total += time;
  timing.worst = Math.max(timing.worst, time);
  timing.bins[bin] = (timing.bins[bin] as number) + 1;
}

export function mergeTiming(into: Timing, { moves, total, worst, bins }: Timing): void {
  into.moves += moves;
  into.total += total;
  into.worst = Math.max(into.worst, worst);
  for (const [bin, count] of bins.entries()) into.bins[bin] = (into.bins[bin] as number) + count;
}

export function timePerMove({ moves, total, worst, bins }: Timing): TimePerMove {
  let seen = 0;
  const bin = bins.findIndex((count) => {
    seen += count;
    return seen >= 0.99 * moves;
  });
  return { mean: total / moves, p99: Math.min(worst, SHORTEST * GROWTH ** bin), worst };
}

export interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. One value alone has none. */
  readonly error: number | null;
}

export function estimateOf(values: readonly number[]): Estimate {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null };
}

export function medianOf(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

/** How often each whole number occurs, from 0 to the greatest. */
export function histogramOf(values: readonly number[]): number[] {
  const counts: number[] = [];
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return Array.from(counts, (count) => count ?? 0);
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The normal distribution has 95% of its weight within this many standard deviations. */
const Z = 1.959964;

/** Wilson's 95% score interval for a share, which keeps a width where all or none were won. */
export function wilsonInterval(wins: number, games: number): Interval {
  const bound = (count: number): number =>
    (count + Z ** 2 / 2 - Z * Math.sqrt((count * (games - count)) / games + Z ** 2 / 4)) /
    (games + Z ** 2);
  return { low: bound(wins), high: 1 - bound(games - wins) };
}

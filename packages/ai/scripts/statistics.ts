export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean and its standard error. */
export function summaryOf(values: readonly number[]): string {
  const mean = meanOf(values);
  const error = Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
  return `${mean.toFixed(2)} ± ${error.toFixed(2)}`;
}

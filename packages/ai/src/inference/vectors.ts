export function add(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] as number) + amount;
}

export function addToEach(sums: Float64Array, indices: readonly number[], amount: number): void {
  for (let at = 0; at < indices.length; at++) add(sums, indices[at] as number, amount);
}

export function sumOf(values: Float64Array, indices: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < indices.length; at++) sum += values[indices[at] as number] as number;
  return sum;
}

export function productOf(values: Float64Array, indices: readonly number[]): number {
  let product = 1;
  for (let at = 0; at < indices.length; at++) product *= values[indices[at] as number] as number;
  return product;
}

/** The greatest of the values at these indices, and 0 if none is positive. */
export function maxOf(values: Float64Array, indices: readonly number[]): number {
  let max = 0;
  for (const index of indices) max = Math.max(max, values[index] as number);
  return max;
}

/** By multiplication, since `**` may round differently from one JavaScript engine to the next. */
export function power(base: number, times: number): number {
  let product = 1;
  for (let step = 0; step < times; step++) product *= base;
  return product;
}

/** Nearly `Math.exp`, which may also round differently from one engine to the next. */
export function exponential(exponent: number): number {
  let value = Math.max(0, 1 + exponent / 1024);
  for (let squarings = 0; squarings < 10; squarings++) value *= value;
  return value;
}

import { add, addScaled, dot } from '../../src/inference/sums.ts';

/** How much of the earlier rounds' products is kept. They change slowly, and are dear to sum. */
const MEMORY = 0.8;

/** One case in this many adds to the products. */
const STRIDE = 3;

/** Keeps a term that hardly varies from taking a wild weight. */
const LEAST_SQUARE = 30;

/** Ridge regression, a round at a time. */
export class Regression {
  readonly #ridges: readonly number[];
  /** The lower triangle of the terms' products, summed over `#rounds`. */
  readonly #products: Float64Array[];
  readonly #withTarget: Float64Array;
  #rounds = 0;
  #cases = 0;

  /** A term's ridge is a share of its own square. */
  constructor(ridges: readonly number[]) {
    this.#ridges = ridges;
    this.#products = ridges.map((_, term) => new Float64Array(term + 1));
    this.#withTarget = new Float64Array(ridges.length);
  }

  add(terms: Float64Array, target: number): void {
    addScaled(this.#withTarget, terms, target);
    if (this.#cases++ % STRIDE !== 0) return;
    for (let term = 0; term < terms.length; term++) {
      const scale = STRIDE * (terms[term] as number);
      if (scale !== 0) addScaled(this.#products[term] as Float64Array, terms, scale);
    }
  }

  /** The weights that best explain this round's targets. Begins the next round. */
  solve(): Float64Array {
    this.#rounds++;
    const matrix = this.#products.map((products, term) => {
      const row = products.map((product) => product / this.#rounds);
      add(row, term, (this.#ridges[term] as number) * (row[term] as number) + LEAST_SQUARE);
      return row;
    });
    const weights = solveSymmetric(matrix, this.#withTarget.slice());
    this.#withTarget.fill(0);
    this.#rounds *= MEMORY;
    for (const products of this.#products) addScaled(products, products, MEMORY - 1);
    return weights;
  }
}

/** By Cholesky's method, in place. `rows` is the lower triangle of a positive definite matrix. */
function solveSymmetric(rows: readonly Float64Array[], vector: Float64Array): Float64Array {
  for (const [index, row] of rows.entries()) {
    for (const [column, other] of rows.slice(0, index + 1).entries()) {
      const rest = (row[column] as number) - dot(row, other, column);
      row[column] = column === index ? Math.sqrt(rest) : rest / (other[column] as number);
    }
    vector[index] = ((vector[index] as number) - dot(row, vector, index)) / (row[index] as number);
  }
  for (const [index, row] of [...rows.entries()].reverse()) {
    const solved = (vector[index] as number) / (row[index] as number);
    vector[index] = solved;
    addScaled(vector.subarray(0, index), row, -solved);
  }
  return vector;
}

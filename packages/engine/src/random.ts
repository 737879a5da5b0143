export const MAX_SEED = Number.MAX_SAFE_INTEGER;

const WORD = 2 ** 32;

/**
 * A seeded generator: Chris Doty-Humphrey's SFC32. Integer arithmetic alone, so every
 * JavaScript engine gives the same numbers.
 */
export class Random {
  readonly #state = new Int32Array(4);

  /**
   * Each `purpose` and `index` gives a stream of its own. A game draws a new one for each
   * decision, so no generator's state has to travel in a save.
   */
  constructor(seed: number, purpose = '', index = 0) {
    let label = 0;
    for (const character of purpose) label = Math.imul(label, 31) + character.charCodeAt(0);
    this.#state.set([seed % WORD, Math.floor(seed / WORD) ^ label, index, 1]);
    // Neighbouring seeds need some rounds to drift apart.
    for (let round = 0; round < 20; round++) this.word();
  }

  /** 32 random bits, unsigned. */
  word(): number {
    const state = this.#state;
    const b = state[1] as number;
    const c = state[2] as number;
    const counter = state[3] as number;
    const output = ((state[0] as number) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    state[3] = counter + 1;
    return output >>> 0;
  }

  /** From 0, up to but not including 1. */
  fraction(): number {
    return this.word() / WORD;
  }

  /** A whole number from 0, up to but not including `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** Throws a `RangeError` if there is nothing to pick. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('Nothing to pick from');
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }
}

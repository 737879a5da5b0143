import { createHash } from 'node:crypto';

/** The marker's own choices. Each purpose has a stream to itself, so one check cannot shift another's. */
export class Random {
  readonly #key: string;
  #draws = 0;

  constructor(seed: number, purpose: string) {
    this.#key = `${seed} ${purpose}`;
  }

  below(limit: number): number {
    const digest = createHash('sha256')
      .update(`${this.#key} ${this.#draws++}`)
      .digest();
    return digest.readUIntBE(0, 6) % limit;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)];
  }
}

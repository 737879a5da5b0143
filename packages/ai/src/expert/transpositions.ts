import { Random } from '@battleship/engine';

/** Fewer layouts are played out sooner than they are looked up. */
const WORTH_KEEPING = 8;

/** With a random word, this makes tags of 38 bits: 32,768 of them still add up exactly. */
const LOW_BITS = 64;

/**
 * The misses that sets of layouts have cost, since shots in another order often leave the same set.
 * A set's key is the sum of its layouts' random tags, so a part's key can be taken from the whole's.
 * Should two sets ever share a key, one figure is off, which can at worst cost a better shot.
 */
export class TranspositionTable {
  readonly #tags: Float64Array;
  readonly #misses = new Map<number, number>();

  constructor(layouts: number) {
    const random = new Random(0, 'tags');
    this.#tags = new Float64Array(layouts).map(
      () => random.word() * LOW_BITS + random.below(LOW_BITS),
    );
  }

  /** The key of the layouts that `order` lists from `start` up to `end`. */
  keyOf(order: Int32Array, start: number, end: number): number {
    let key = 0;
    for (let at = start; at < end; at++) key += this.#tags[order[at] as number] as number;
    return key;
  }

  recall(key: number, layouts: number): number | undefined {
    return layouts < WORTH_KEEPING ? undefined : this.#misses.get(key);
  }

  keep(key: number, layouts: number, misses: number): void {
    if (layouts >= WORTH_KEEPING) this.#misses.set(key, misses);
  }
}

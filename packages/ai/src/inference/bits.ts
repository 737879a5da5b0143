/** A set of berths: one bit for each, by its number in the index. */
export type BerthSet = Int32Array;

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function firstBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The first berth among `bits`, which are taken from a set's word number `word`. */
export function firstBerth(word: number, bits: number): number {
  return 32 * word + firstBit(bits);
}

export function include(set: BerthSet, berth: number): void {
  set[berth >>> 5] = (set[berth >>> 5] as number) | (1 << berth);
}

export function exclude(set: BerthSet, berth: number): void {
  set[berth >>> 5] = (set[berth >>> 5] as number) & ~(1 << berth);
}

export function includeAll(set: BerthSet, others: BerthSet): void {
  for (let word = 0; word < set.length; word++) {
    set[word] = (set[word] as number) | (others[word] as number);
  }
}

export function excludeAll(set: BerthSet, others: BerthSet): void {
  for (let word = 0; word < set.length; word++) {
    set[word] = (set[word] as number) & ~(others[word] as number);
  }
}

/** A run of a set's words. `end` is the first word after it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function countIn(set: BerthSet, { start, end }: Span): number {
  let count = 0;
  for (let word = start; word < end; word++) count += bitCount(set[word] as number);
  return count;
}

/** How many of the span's berths are in `set` and not in `others`. */
export function countWithout(set: BerthSet, others: BerthSet, { start, end }: Span): number {
  let count = 0;
  for (let word = start; word < end; word++) {
    count += bitCount((set[word] as number) & ~(others[word] as number));
  }
  return count;
}

/** The span's berth number `rank`, counting from 0. There must be that many. */
export function berthAt(set: BerthSet, { start }: Span, rank: number): number {
  let word = start;
  let skip = rank;
  for (; bitCount(set[word] as number) <= skip; word++) skip -= bitCount(set[word] as number);
  let bits = set[word] as number;
  for (; skip > 0; skip--) bits &= bits - 1;
  return firstBerth(word, bits);
}

export function berthsIn(
  set: BerthSet,
  { start, end }: Span = { start: 0, end: set.length },
): number[] {
  const berths: number[] = [];
  for (let word = start; word < end; word++) {
    for (let bits = set[word] as number; bits !== 0; bits &= bits - 1) {
      berths.push(firstBerth(word, bits));
    }
  }
  return berths;
}

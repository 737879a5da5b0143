import { type ParsedFile, RUN, SHORTEST_MATCH } from './tokens.ts';

/** The tokens of a file from `start` up to, but not including, `end`. */
export interface Span {
  readonly file: ParsedFile;
  readonly start: number;
  readonly end: number;
}

/** Code that is the same in two hand-ins, apart from names, comments and layout. */
export type Passage = readonly [left: Span, right: Span];

type Place = Pick<Span, 'file' | 'start'>;

/** A long table of numbers has the same run thousands of times. */
const MAX_PLACES_TRIED = 20;

/**
 * Grows each sampled run that both sides have for as long as their tokens agree. No token is in two
 * passages, and none begins in `common` code.
 */
export function passagesOf(
  left: readonly ParsedFile[],
  right: readonly ParsedFile[],
  common: ReadonlySet<number>,
): Passage[] {
  const places = new Map<number, Place[]>();
  for (const [hash, place] of runsOf(right)) {
    const known = places.get(hash) ?? [];
    if (known.length < MAX_PLACES_TRIED) places.set(hash, [...known, place]);
  }
  const taken = new Map([...left, ...right].map((it) => [it, new Uint8Array(it.tokens.length)]));
  const freeToken = ({ file, start }: Place, step: number): number | undefined =>
    taken.get(file)?.[start + step] ? undefined : file.tokens[start + step];
  const grow = (one: Place, other: Place): Passage => {
    const agreeAt = (step: number): boolean =>
      freeToken(one, step) !== undefined && freeToken(one, step) === freeToken(other, step);
    let [back, on] = [0, 0];
    while (agreeAt(on)) on++;
    while (on > 0 && agreeAt(-back - 1)) back++;
    const spanOf = ({ file, start }: Place): Span => ({
      file,
      start: start - back,
      end: start + on,
    });
    return [spanOf(one), spanOf(other)];
  };

  const passages: Passage[] = [];
  for (const [hash, place] of runsOf(left)) {
    if (common.has(hash)) continue;
    const candidates = (places.get(hash) ?? []).map((other) => grow(place, other));
    const [longest] = candidates.sort(longestFirst);
    if (!longest || lengthOf(longest) < SHORTEST_MATCH) continue;
    for (const { file, start, end } of longest) taken.get(file)?.fill(1, start, end);
    passages.push(longest);
  }
  return passages.sort(longestFirst);
}

function* runsOf(files: readonly ParsedFile[]): Generator<[hash: number, Place]> {
  for (const file of files) {
    for (const [at, hash] of file.hashes.entries()) {
      yield [hash, { file, start: file.starts[at] ?? 0 }];
    }
  }
}

function lengthOf([{ start, end }]: Passage): number {
  return end - start;
}

function longestFirst(a: Passage, b: Passage): number {
  return lengthOf(b) - lengthOf(a);
}

/** The stretches of a file that are `common` code. */
export function commonSpansOf(file: ParsedFile, common: ReadonlySet<number>): Span[] {
  return [...runsOf([file])].flatMap(([hash, { start }]) =>
    common.has(hash) ? { file, start, end: start + RUN } : [],
  );
}

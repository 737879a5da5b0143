import type { ParsedFile } from './tokens.ts';

/** One hand-in, ready to be compared. */
export interface Work {
  readonly name: string;
  readonly label: string;
  /** A hash of its files, which is the same for identical hand-ins. */
  readonly content?: string | undefined;
  readonly files: readonly ParsedFile[];
}

export interface SimilarPair {
  /** Always of the class. */
  readonly first: Work;
  readonly second: Work;
  /** The share of the two hand-ins' own code that matches. */
  readonly similarity: number;
  readonly isIdentical: boolean;
  /** Whether common code counted too, because neither has enough other code to compare. */
  readonly isComparedWhole: boolean;
}

/** Fewer sampled runs than this may match by chance. */
const FEWEST_RUNS = 15;
/**
 * A pair is worth a look if this share of the smaller hand-in is in the other, in at least so many
 * sampled runs. One run stands for about two lines. A short exercise leaves its solvers little choice,
 * so the less code matches, the larger its share must be.
 */
const WORTH_A_LOOK = [
  { share: 0.8, runs: FEWEST_RUNS },
  { share: 0.6, runs: 35 },
  { share: 0.3, runs: 60 },
];
/** A hundred copies of one program make five thousand pairs. Past this many, a pair must add a name. */
const MAX_PAIRS = 500;

/**
 * The hashes of code that most hand-ins in a language have, such as the course's own. Three that
 * share code are more likely to have copied it than to have been given it, unless there are no others.
 */
export function commonTo(works: readonly Work[]): number[] {
  const grammars = new Set(works.flatMap(({ files }) => files.map(({ grammar }) => grammar)));
  return [...grammars].flatMap((grammar) => {
    const programs = works
      .map(({ files }) => files.filter((file) => file.grammar === grammar))
      .filter((files) => files.length > 0);
    const counts = new Map<number, number>();
    for (const files of programs) {
      for (const hash of hashesOf(files)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
    const most = Math.max(Math.floor(programs.length / 2) + 1, programs.length === 3 ? 3 : 4);
    return [...counts].flatMap(([hash, count]) => (count >= most ? hash : []));
  });
}

/** Whether over half of it is `common` code. That may be the course's, or one source that most copied. */
export function isMostlyCommon({ files }: Work, common: ReadonlySet<number>): boolean {
  const hashes = [...hashesOf(files)];
  return 2 * hashes.filter((hash) => common.has(hash)).length > hashes.length;
}

/** Compares the class with itself and with `others`. The most similar pair comes first. */
export function similarPairs(
  ofClass: readonly Work[],
  others: readonly Work[],
  common: ReadonlySet<number>,
): SimilarPair[] {
  const works = [...ofClass, ...others];
  const samples = works.map((work) => {
    const all = Uint32Array.from(hashesOf(work.files));
    const own = all.filter((hash) => !common.has(hash));
    // If most of a class copied one program, leaving it out would leave nothing to find them by.
    const isWhole = own.length < FEWEST_RUNS && isMostlyCommon(work, common);
    return { work, isWhole, counted: isWhole ? all : own };
  });
  const holders = new Map<number, number[]>();
  samples.forEach(({ counted }, at) => {
    for (const hash of counted) if (!holders.get(hash)?.push(at)) holders.set(hash, [at]);
  });

  const pairs = samples.slice(0, ofClass.length).flatMap((mine, at) => {
    const shared = new Uint32Array(works.length);
    for (const hash of mine.counted) {
      for (const other of holders.get(hash) ?? []) shared[other] = (shared[other] ?? 0) + 1;
    }
    return samples.flatMap((theirs, other): SimilarPair | [] => {
      if (other <= at) return [];
      const [first, second] = [mine.work, theirs.work];
      const isIdentical = first.content !== undefined && first.content === second.content;
      const similarity = isIdentical
        ? 1
        : similarityOf(shared[other] ?? 0, mine.counted.length, theirs.counted.length);
      if (similarity === undefined) return [];
      const isComparedWhole = mine.isWhole && theirs.isWhole;
      return { first, second, similarity, isIdentical, isComparedWhole };
    });
  });
  const named = new Set<Work>();
  return pairs.sort(closestFirst).filter(({ first, second }, rank) => {
    const before = named.size;
    return named.add(first).add(second).size > before || rank < MAX_PAIRS;
  });
}

/** There is none for a pair that is not worth a look. */
function similarityOf(shared: number, one: number, other: number): number | undefined {
  const similarity = (2 * shared) / (one + other);
  const isWorthALook = WORTH_A_LOOK.some(
    ({ share, runs }) => shared >= Math.max(runs, share * Math.min(one, other)),
  );
  return isWorthALook ? Math.round(100 * similarity) / 100 : undefined;
}

function closestFirst(a: SimilarPair, b: SimilarPair): number {
  return b.similarity - a.similarity || Number(b.isIdentical) - Number(a.isIdentical);
}

function hashesOf(files: readonly ParsedFile[]): Set<number> {
  return new Set(files.flatMap(({ hashes }) => [...hashes]));
}

import { basename } from 'node:path';
import { makeCsv } from '@battleship/csv';
import {
  contentFingerprintOf,
  fingerprintOf,
  type Source,
  type Submission,
  sourcesOf,
  withSubmissions,
} from '@battleship/programs';
import { labelOf } from '../class/students.ts';
import { cannotRead, UsageError } from '../errors.ts';
import type { Language } from '../words/words.ts';
import { makePairPage } from './page.ts';
import { commonTo, isMostlyCommon, similarPairs, type Work } from './pairs.ts';
import { parseSources } from './tokens.ts';

// The parsers are large, so this folder is loaded with `import()`, and only to mark a class.

export interface HandIn extends Omit<Work, 'files'> {
  sources(): readonly Source[] | Promise<readonly Source[]>;
}

/** Two submissions, by name, that are worth a look. */
export interface Pair {
  readonly first: string;
  readonly second: string;
  /** From 0 to 1. */
  readonly similarity: number;
  /** The page that shows them side by side. */
  readonly file: string;
}

export interface Copies {
  readonly pairs: readonly Pair[];
  /** The labels of the hand-ins that are mostly code which most have, so that a copy could hide there. */
  readonly mostlyCommon: readonly string[];
  /** `similar.csv` and the pages, each made when it is asked for. */
  readonly files: Iterable<readonly [name: string, content: string]>;
}

/** Compares a class's hand-ins with each other, and with those in the folders and zips `compared`. */
export async function findCopies(
  handIns: readonly HandIn[],
  compared: readonly string[],
  language: Language,
): Promise<Copies> {
  // Two students who handed in nothing have not copied it.
  const nothing = await contentFingerprintOf({
    name: '',
    student: '',
    id: '',
    layout: 'plain',
    parts: [],
  });
  const ofClass: Work[] = [];
  for (const { sources, ...whose } of handIns.filter(({ content }) => content !== nothing)) {
    ofClass.push({ ...whose, files: parseSources(await sources()) });
  }
  const others = await mapCompared(compared, async (submission, path) => ({
    name: `${basename(path)}/${submission.name}`,
    label: `${basename(path)}: ${labelOf(submission)}`,
    content: await contentFingerprintOf(submission),
    files: parseSources(await sourcesOf(submission)),
  }));
  // Another year's class may be much larger, and have had other code from the course.
  const common = new Set([ofClass, ...others].flatMap(commonTo));
  const found = similarPairs(ofClass, others.flat(), common);

  const fileOf = (rank: number): string => `similar/${rank + 1}.html`;
  const pairs = found.map(({ first, second, similarity }, rank) => ({
    first: first.name,
    second: second.name,
    similarity,
    file: fileOf(rank),
  }));
  function* files(): Generator<[string, string]> {
    for (const [rank, pair] of found.entries()) {
      yield [fileOf(rank), makePairPage(pair, common, language)];
    }
    const rows = pairs.map(({ first, second, similarity }) => [first, second, similarity]);
    yield ['similar.csv', makeCsv([['first', 'second', 'similarity'], ...rows], { bom: true })];
  }
  const mostlyCommon = ofClass.filter((it) => isMostlyCommon(it, common)).map(({ label }) => label);
  return { pairs, mostlyCommon, files: files() };
}

/** Changes when anything in the folders and zips `compared` does. */
export async function fingerprintOfCompared(compared: readonly string[]): Promise<string> {
  return JSON.stringify([compared, await mapCompared(compared, fingerprintOf)]);
}

async function mapCompared<T>(
  paths: readonly string[],
  read: (submission: Submission, path: string) => Promise<T>,
): Promise<T[][]> {
  const all: T[][] = [];
  for (const path of paths) {
    const results: T[] = [];
    await withSubmissions(path, true, async (submissions) => {
      for (const submission of submissions) results.push(await read(submission, path));
    }).catch(cannotRead(path));
    if (results.length === 0) throw new UsageError(`There are no submissions in "${path}"`);
    all.push(results);
  }
  return all;
}

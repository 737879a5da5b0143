import { readFile } from 'node:fs/promises';
import { dirname, sep } from 'node:path';
import type { Invocation } from '../process/child.ts';
import { textOf } from '../submissions/text.ts';

export type ProgrammingLanguage = 'java' | 'c' | 'c++' | 'python' | 'javascript';

/** A file in the copy of a submission. */
export interface Copied {
  /** Its path as the student knows it. */
  readonly name: string;
  readonly path: string;
}

export interface SourceFile extends Copied {
  readonly text: string;
}

/** A new folder to build in. */
export interface Build {
  readonly folder: string;
  /**
   * Runs a compiler, and moves what it wrote in its working folder to `folder`.
   * Throws its first errors, with the student's names for `files`.
   */
  compile(command: readonly string[], files?: readonly Copied[]): Promise<void>;
}

/** One way in which a submission might be started. */
export interface Candidate {
  /** The file that it starts from. */
  readonly file: Copied;
  readonly language: ProgrammingLanguage;
  /** The sources that it is made of. A jar has none. */
  readonly sources: readonly SourceFile[];
  /** The folder that it is usually started in. */
  readonly start: string;
  /** Its command as a person would type it. */
  readonly shown: readonly string[];
  build(build: Build): Promise<Invocation>;
}

/** How the handout's `check.mjs` begins. Students keep it beside their own files. */
const OUR_CHECK = '// Battleship check';

export async function readSources(files: readonly Copied[], names: RegExp): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const file of files.filter(({ name }) => names.test(name))) {
    const text = textOf(await readFile(file.path));
    if (!text.startsWith(OUR_CHECK)) sources.push({ ...file, text });
  }
  return sources;
}

const COMMENT_OR_LITERAL =
  /\/\/[^\r\n]*|\/\*.*?(?:\*\/|$)|""".*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/gs;

/** Java or C without its comments and literals. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, ' ');
}

export function isTest({ name }: Copied): boolean {
  return /(?<![a-z])test|Test|TEST/.test(name);
}

/** `first` and all that it leads to, directly or not. */
export function reachedFrom<T>(first: T, next: (item: T) => readonly T[]): T[] {
  const reached = new Set([first]);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}

/** The folders that hold `path`, from its own up to `root`. */
export function foldersAbove(path: string, root: string): string[] {
  const parent = dirname(path);
  return parent.length < root.length ? [] : [parent, ...foldersAbove(parent, root)];
}

/** The likeliest first: by the first of their scores that differs, highest first. */
export function rankBy<T>(items: readonly T[], scoresOf: (item: T) => (number | boolean)[]): T[] {
  return items
    .map((item) => ({ item, scores: scoresOf(item).map(Number) }))
    .sort((a, b) => a.scores.map((score, at) => (b.scores[at] ?? 0) - score).find(Boolean) ?? 0)
    .map(({ item }) => item);
}

/** Of files that stand for the same thing, as a backup does, the one that lies closest to `origin`. */
export function nearestTo<T extends Copied>(origin: Copied, files: readonly T[]): T | undefined {
  const home = origin.path.split(sep);
  return rankBy(files, ({ path }) => {
    const parts = path.split(sep);
    const shared = parts.findIndex((part, at) => part !== home[at]);
    return [shared < 0 ? parts.length : shared, -path.length];
  })[0];
}

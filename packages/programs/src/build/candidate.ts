import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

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
  /** Runs a compiler there, and throws its first errors with the student's names for `files`. */
  compile(command: readonly string[], files: readonly Copied[]): Promise<void>;
}

/** One way in which a submission might be started. */
export interface Candidate {
  /** The file that it starts from. */
  readonly name: string;
  readonly kind: 'jar' | 'sources';
  /** What must be installed to build and run it. */
  readonly tools: readonly string[];
  /** Its command as a person would type it. */
  readonly shown: readonly string[];
  /** Gives its command. */
  build(build: Build): Promise<string[]>;
}

/** Reads those whose names match. What is not Unicode is taken for what Windows writes in the West. */
export async function sourcesOf(files: readonly Copied[], names: RegExp): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const file of files.filter(({ name }) => names.test(name))) {
    const bytes = await readFile(file.path);
    const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
    sources.push({ ...file, text });
  }
  return sources;
}

const COMMENT_OR_LITERAL =
  /\/\/[^\r\n]*|\/\*.*?(?:\*\/|$)|""".*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/gs;

/** Java or C without its comments and literals. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, ' ');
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
  const home = origin.path.split('/');
  return rankBy(files, ({ path }) => {
    const parts = path.split('/');
    const shared = parts.findIndex((part, at) => part !== home[at]);
    return [shared < 0 ? parts.length : shared, -path.length];
  })[0];
}

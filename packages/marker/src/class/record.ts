import { createHash } from 'node:crypto';
import type { Written } from '../gradebook/written.ts';
import type { Examination } from '../report.ts';
import type { Copies } from '../similarity/index.ts';
import type { Language } from '../words/words.ts';
import type { Student } from './students.ts';

// What a class's folder remembers. All of it is stored as JSON, so a change needs a new version.

export const VERSION = 2;

export interface ClassRecord {
  /** Where the folder was, so that the teacher's files can be found after both have moved. */
  readonly place: string;
  readonly choices: Choices;
  /** In order of name. */
  readonly members: readonly Member[];
  /** The grades that went into worksheets. */
  readonly written?: Written | undefined;
  /** A digest of the rows to fill in as they were written, which tells whether someone has. */
  readonly blankRows?: string | undefined;
  /** What the last comparison found, and a digest of what it compared. */
  readonly copies?: (Omit<Copies, 'files'> & { readonly digest: string }) | undefined;
}

/** The options that one student may have for themselves, with `--only`. */
export interface RunChoices {
  readonly seed: number;
  readonly seconds: number;
  /** `false` has the program found and built. */
  readonly template: readonly string[] | false;
  readonly unpack: boolean;
}

/** The teacher's options. A file is an absolute path, and is read anew on each run. */
export interface Choices extends RunChoices {
  readonly brief: string;
  readonly language: Language;
  /** A file, or the name of a built-in assignment. */
  readonly assignment?: string | undefined;
  readonly rubric?: string | undefined;
  readonly adjust?: string | undefined;
  readonly worksheet?: string | undefined;
  readonly column?: string | undefined;
  readonly compare?: readonly string[] | undefined;
}

export interface Member extends Student {
  /** Names the file of their result. Unlike `name`, it stays when they hand in again. */
  readonly key: string;
  readonly handIn: HandIn;
  /** Oldest first. */
  readonly replaced: readonly HandIn[];
  readonly own: Partial<RunChoices>;
  /** Each change of their mark, oldest first. */
  readonly history: readonly Entry[];
  /** What their mark rested on at the last run, to name the cause of the next change. */
  readonly grounds?: Readonly<Record<Cause, string>> | undefined;
  /** What points by hand would have been at the last run. */
  readonly role?: Role | undefined;
  /** What each amount of points by hand was given as. A row's comment may change freely. */
  readonly roles?: Readonly<Record<number, Role>> | undefined;
}

/** Points are added to the marker's mark, or are the mark of the hand-in with this fingerprint. */
export type Role = 'added' | { readonly markOf: string };

export interface HandIn {
  readonly name: string;
  readonly fingerprint: string;
  /** Equal for identical hand-ins, whoever's they are. */
  readonly content?: string | undefined;
  /** The download that first held it, and when that was taken in. */
  readonly arrival?: { readonly download: string; readonly time: string } | undefined;
  readonly hasZip?: boolean | undefined;
}

export const CAUSES = ['handIn', 'marking', 'rubric', 'adjustments'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Entry {
  readonly time: string;
  readonly mark: number | null;
  /** Version 1.2 did not record it. */
  readonly scale?: number | undefined;
  /** The first mark has none. */
  readonly causes: readonly Cause[];
}

/** All that an examination depends on, besides the hand-in. */
export interface Conditions extends RunChoices, Pick<Choices, 'brief' | 'language'> {
  /** Tells one assignment's words, symbols and rules from another's. */
  readonly identity: string;
  readonly requirements: readonly string[];
}

/** One member's latest examination. */
export interface Result {
  readonly fingerprint: string;
  readonly conditions: Conditions;
  readonly time: string;
  /** How many seconds it took in all, if that is known. */
  readonly took?: number | undefined;
  /** A digest of the compilers and interpreters that were installed, if that is known. */
  readonly tools?: string | undefined;
  readonly examination: Examination;
}

export function digestOf(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return createHash('sha256').update(text).digest('hex');
}

export function newMember({ name, student, id, layout }: Student, handIn: HandIn): Member {
  const past = { replaced: [], own: {}, history: [] };
  return { name, student, id, layout, key: digestOf(name), handIn, ...past };
}

import type { Findings } from './findings.ts';
import type { Launcher } from './program/child.ts';
import type { Language } from './words/words.ts';

/** The ways to start one program. */
export interface Program {
  readonly pipes: Launcher;
  readonly terminal?: Launcher;
}

export interface ExamSettings {
  /** Repeats the marker's own choices. */
  readonly seed: number;
  /** The time limit for one answer, on an idle machine. */
  readonly seconds: number;
  readonly language: Language;
}

/** An assignment, and how to check a program against it. Marks, classes and reports know no more. */
export interface Brief<Requirement extends string = string> {
  /** As `--brief` takes it. */
  readonly name: string;
  readonly title: string;
  /** The requirements in the order of reports, with default weights. The first is that it runs. */
  readonly weights: Readonly<Record<Requirement, number>>;
  /** What each requirement asks. */
  readonly titles: Readonly<Record<Language, Readonly<Record<Requirement, string>>>>;
  /** Among several `main` methods, the one whose output matches when it gets these options is taken. */
  readonly greeting: { readonly options: readonly string[]; readonly pattern: RegExp };
  /** `folder` is empty, and is removed afterwards. */
  examine(program: Program, folder: string, settings: ExamSettings): Promise<Findings<Requirement>>;
}

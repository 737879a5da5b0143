import type { Assignment } from '@battleship/assignment';
import type { Launchers, Preparation, Prepared } from '@battleship/programs';
import type { Findings } from './findings.ts';
import type { Language } from './words/words.ts';

export interface ExamSettings {
  /** Repeats the marker's own choices. */
  readonly seed: number;
  /** The time limit for one answer, on an idle machine. */
  readonly seconds: number;
  readonly language: Language;
}

/** An assignment, and how to check a program against it. Marks, classes and reports know no more. */
export interface Brief<Requirement extends string = string>
  extends Pick<Preparation, 'hint' | 'harness'> {
  /** As `--brief` takes it. */
  readonly name: string;
  readonly title: string;
  /** The words, symbols and rubric that it asks for, if a teacher may choose them. */
  readonly assignment?: Assignment;
  /** It changes whenever the assignment does in a way that could change a result. */
  readonly identity?: string | undefined;
  /** The requirements in the order of reports, with default weights. The first is that it runs. */
  readonly weights: Readonly<Record<Requirement, number>>;
  /** What each requirement asks. */
  readonly titles: Readonly<Record<Language, Readonly<Record<Requirement, string>>>>;
  /** The options of an ordinary game, if a program needs any to begin one. */
  readonly usualOptions?: readonly string[];
  /** Whether this, of several programs in a submission, is the one that the brief asks for. */
  isWanted(program: Launchers, settings: ExamSettings): Promise<boolean>;
  examine(program: Prepared, settings: ExamSettings): Promise<Findings<Requirement>>;
}

import type { Student } from '../class/students.ts';
import type { Grading } from './feedback.ts';

/** What a course system knew of one student when the teacher downloaded the file. */
export interface Row {
  readonly id: string;
  /** "Participant" in blind marking. */
  readonly name: string;
  /** Text, such as Canvas's `EX` for excused, was typed by a person. */
  readonly grade: number | string | undefined;
  /** Plain text. */
  readonly comment: string;
  /** Whether the system would refuse a new grade. */
  readonly isLocked: boolean;
  readonly cells: readonly string[];
}

/** In the course system's own words. */
export interface HandIn {
  readonly time?: string | undefined;
  readonly lateness?: string | undefined;
}

/** The grades of one assignment, as a course system gives them out and takes them back. */
export interface Worksheet {
  readonly system: 'moodle' | 'canvas';
  /** The grade for full marks. */
  readonly maximum: number;
  /** How many decimals the file shows of a grade. */
  readonly decimals: number;
  readonly hasComments: boolean;
  readonly rows: readonly Row[];
  /** Who handed in for each row. The members of a team share one submission. */
  match<T extends Student>(students: readonly T[]): Map<Row, T>;
  handInOf(row: Row, student: Student): HandIn;
  /** Whether the system will skip this row unless the teacher overrides its check. */
  mayBeSkipped(row: Row): boolean;
  /** The file to upload, with these rows alone. */
  make(changes: ReadonlyMap<Row, Grading>): string;
}

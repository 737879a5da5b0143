import type { Submission } from '@battleship/programs';
import { closest } from 'fastest-levenshtein';
import { UsageError } from '../errors.ts';
import { printable } from '../formats/visible.ts';
import { plainName } from './spreadsheet.ts';

/** Whose a submission is. */
export type Student = Omit<Submission, 'parts'>;

const MAX_QUOTED = 100;
const MAX_LISTED = 10;

/**
 * The one with this student's name, id or submission's name, even that of a replaced hand-in.
 * `subject` is the option that asks.
 */
export function findStudent<T extends Student & { replaced?: readonly { name: string }[] }>(
  students: readonly T[],
  typed: string,
  subject: string,
): T {
  const exact = students.find(({ name }) => name === typed);
  if (exact) return exact;
  const namesOf = ({ name, student, id, replaced = [] }: T): string[] =>
    [name, student, id, name.replace(/\.\w+$/, ''), ...replaced.map((it) => it.name)].filter(
      Boolean,
    );
  const [match, other] = students.filter((it) =>
    namesOf(it).map(plainName).includes(plainName(typed)),
  );
  const quoted = typed.slice(0, MAX_QUOTED);
  if (!match) {
    const nearest = closest(quoted, students.flatMap(namesOf));
    throw new UsageError(`${subject}: no submission is "${quoted}"; did you mean "${nearest}"?`);
  }
  if (other) {
    throw new UsageError(`${subject}: "${quoted}" could be "${match.name}" or "${other.name}"`);
  }
  return match;
}

/** The id tells namesakes apart, and everyone in blind marking. */
export function labelOf({
  name,
  student,
  id,
}: Pick<Student, 'name' | 'id'> & Partial<Student>): string {
  return id ? `${student || name} (${id})` : student || name;
}

/** The first few, for a message. */
export function listOf(students: readonly Student[]): string {
  const more = students.length - MAX_LISTED;
  const labels = students.slice(0, MAX_LISTED).map((it) => printable(labelOf(it)));
  return [...labels, ...(more > 0 ? [`… (+${more})`] : [])].join(', ');
}

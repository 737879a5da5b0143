import type { Submission } from '@battleship/programs';
import { closest } from 'fastest-levenshtein';
import { UsageError } from '../errors.ts';
import { plainName } from './spreadsheet.ts';

/** Whose a submission is. */
export type Student = Omit<Submission, 'parts'>;

const MAX_QUOTED = 100;

/** The one with this submission's name, student's name or id. `subject` says who asks. */
export function findStudent(students: readonly Student[], typed: string, subject: string): Student {
  const exact = students.find(({ name }) => name === typed);
  if (exact) return exact;
  const namesOf = ({ name, student, id }: Student): string[] =>
    [name, student, id, name.replace(/\.\w+$/, '')].filter(Boolean);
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
  return id ? `${student || name} (${id})` : name;
}

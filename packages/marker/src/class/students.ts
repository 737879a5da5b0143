import type { Submission } from '@battleship/programs';
import { distance } from 'fastest-levenshtein';
import { UsageError } from '../errors.ts';
import { printable } from '../formats/visible.ts';
import { plainName } from './spreadsheet.ts';

/** Whose a submission is. */
export type Student = Omit<Submission, 'parts'>;

const MAX_QUOTED = 100;
const MAX_LISTED = 10;
const MAX_SUGGESTED = 3;
const MAX_TYPOS = 2;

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
  const matchesBy = (spell: (name: string) => string): T[] =>
    students.filter((it) => namesOf(it).map(spell).includes(spell(typed)));
  const plainly = matchesBy(plainName);
  const [match, other] = plainly.length > 0 ? plainly : matchesBy(asInDownload);
  const quoted = typed.slice(0, MAX_QUOTED);
  if (!match) {
    const near = namesLike(quoted, students).map((name) => `"${name}"`);
    const hint = near.length > 0 ? `; did you mean ${near.join(' or ')}?` : '';
    throw new UsageError(`${subject}: no submission is "${quoted}"${hint}`);
  }
  if (other) {
    throw new UsageError(`${subject}: "${quoted}" could be "${match.name}" or "${other.name}"`);
  }
  return match;
}

/** A download leaves out the signs that a file's name may not have, as in O'Neil. */
function asInDownload(name: string): string {
  return plainName(plainName(name).replace(/['`"&<>|:/\\]/g, ''));
}

/** The names that contain what was typed, or else the nearest, if it is only a slip away. */
function namesLike(typed: string, students: readonly Student[]): string[] {
  const bare = (name: string): string => asInDownload(name).normalize('NFD').replace(/\p{M}/gu, '');
  const wanted = bare(typed);
  const names = [...new Set(students.map(({ student, name }) => student || name))];
  const containing = names.filter((name) => wanted.length > 1 && bare(name).includes(wanted));
  if (containing.length > 0) return containing.slice(0, MAX_SUGGESTED);
  const typosIn = (name: string): number => distance(wanted, bare(name));
  return [...names, ...students.map(({ name }) => name)]
    .filter((name) => typosIn(name) <= Math.min(MAX_TYPOS, wanted.length / 4))
    .sort((a, b) => typosIn(a) - typosIn(b))
    .slice(0, 1);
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

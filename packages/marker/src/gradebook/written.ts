import type { Grading } from './feedback.ts';
import { parseWorksheet } from './parse.ts';
import type { Row, Worksheet } from './worksheet.ts';

/** What we have put into uploads. It tells our grades from a person's in the next download. */
export interface Written {
  /** For each row's id, the oldest first. The teacher may have uploaded any of them, or none. */
  readonly gradings: Readonly<Record<string, readonly Grading[]>>;
  /** A hash of the download that the last upload was made from. */
  readonly download?: string | undefined;
}

/** What becomes of a row. Only one that has `changed` goes into the upload. */
export type Decision =
  | { readonly kind: 'changed'; readonly change: Grading }
  | { readonly kind: 'unchanged' | 'locked' | 'given-by-person' | 'now-unmarked' };

/** `earlier` is what we have written for the row before, and `grading` what its student has now. */
export function decide(
  worksheet: Worksheet,
  row: Row,
  grading: Grading,
  earlier: readonly Grading[],
): Decision {
  if (row.isLocked) return { kind: 'locked' };
  // The comment shows which upload arrived last. It may have come from another folder than this.
  const known = isHeadedBy(row, grading) ? [...earlier, grading] : earlier;
  const lastArrived = known.findLastIndex((it) => isHeadedBy(row, it));
  if (row.grade !== undefined) {
    const possible = known.slice(Math.max(lastArrived, 0));
    const isOurs = possible.some(({ grade }) => shows(worksheet, row, grade));
    if (!isOurs) return { kind: 'given-by-person' };
    if (grading.grade === undefined) return { kind: 'now-unmarked' };
  }

  const added = withoutLinesOf([grading, ...earlier], row.comment);
  const comment = added === '' ? grading.comment : [...grading.comment, added];
  // If our grade has only ever come with this comment, any difference is the teacher's own edit.
  const hasArrived = row.grade !== undefined && known.every((it) => isSame(it, grading));
  const isCurrent =
    shows(worksheet, row, grading.grade) &&
    (hasArrived || squeezed(row.comment) === squeezed(comment.join('')));
  return isCurrent ? { kind: 'unchanged' } : { kind: 'changed', change: { ...grading, comment } };
}

/**
 * Adds `grading` to what we have written for a row. Grades older than the one that the row shows are
 * forgotten, since only a person could bring them back.
 */
export function remember(
  worksheet: Worksheet,
  row: Row,
  grading: Grading,
  earlier: readonly Grading[],
): Grading[] {
  const shown = earlier.findIndex(
    ({ grade }) => grade !== undefined && shows(worksheet, row, grade),
  );
  const kept = earlier.slice(Math.max(shown, 0));
  const last = kept.at(-1);
  return last && isSame(last, grading) ? kept : [...kept, grading];
}

/** Whether the row holds this grade, as closely as the download shows it. */
export function shows({ decimals }: Worksheet, row: Row, grade: number | undefined): boolean {
  if (typeof row.grade !== 'number' || grade === undefined) return row.grade === grade;
  return Math.abs(row.grade - grade) <= 0.5 / 10 ** decimals + Number.EPSILON * grade;
}

/**
 * What version 1.2 wrote into its `worksheet.csv`. That file also passed on the rows that it did not
 * fill in. A comment is ours if it begins with a mark or has tags, which no download has.
 */
export function writtenIn(bytes: Uint8Array): Written {
  const gradings = parseWorksheet(bytes).rows.flatMap(({ id, grade, comment }) => {
    const hasMark = /^\p{L}+: [\d.,]+\/[\d.,]+\. /u.test(comment);
    if (!hasMark && !comment.includes('<br>')) return [];
    const text = comment.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)));
    const ours = hasMark && typeof grade === 'number' ? grade : undefined;
    return [[id, [{ grade: ours, comment: text.split('<br>') }]] as const];
  });
  return { gradings: Object.fromEntries(gradings) };
}

function isHeadedBy(row: Row, { comment: [heading] }: Grading): boolean {
  return heading !== undefined && squeezed(row.comment).includes(squeezed(heading));
}

function isSame(one: Grading, other: Grading): boolean {
  return one.grade === other.grade && one.comment.join('\n') === other.comment.join('\n');
}

/** What is left of a comment without our lines is what a person has added to it. */
function withoutLinesOf(ours: readonly Grading[], comment: string): string {
  const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim();
  const longestFirst = ours
    .flatMap((it) => it.comment.map(spaced))
    .sort((a, b) => b.length - a.length);
  return spaced(longestFirst.reduce((rest, line) => rest.replace(line, ''), spaced(comment)));
}

/** A download changes the spaces in a comment. */
function squeezed(text: string): string {
  return text.replace(/\s/g, '');
}

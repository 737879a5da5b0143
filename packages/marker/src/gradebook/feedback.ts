import { Zip, ZipDeflate } from 'fflate';
import type { Student } from '../class/students.ts';
import { describeAdjustment, markOf, standingOf } from '../formats/summary.ts';
import { linesOf, printable } from '../formats/visible.ts';
import { type Report, reasonsOf, toFix } from '../report.ts';
import { WORDS } from '../words/words.ts';

/** What a student gets in the gradebook. One who must be marked by hand gets only the comment. */
export interface Grading {
  readonly grade: number | undefined;
  /** Lines of plain text. The first tells the grade. */
  readonly comment: readonly string[];
}

const FAULTS_IN_COMMENT = 3;

/** Every number is put on the gradebook's scale, so that the comment agrees with the grade. */
export function gradingOf(original: Report, maximum: number): Grading {
  const scaled = (points: number | null): number | null =>
    points === null ? null : Math.round((100 * points * maximum) / original.scale) / 100;
  const report: Report = {
    ...original,
    scale: maximum,
    mark: scaled(original.mark),
    passMark: scaled(original.passMark),
    adjustments: original.adjustments.map((it) => ({ ...it, points: scaled(it.points) })),
  };
  const { language, mark } = report;
  const { labels } = WORDS[language];
  const faults = toFix(report).slice(0, FAULTS_IN_COMMENT);
  const comment = [
    `${mark === null ? '' : `${labels.mark}: ${markOf(report)}. `}${standingOf(report)}`,
    ...(faults.length > 0 ? [`${labels.fixFirst}:`] : []),
    ...faults.map(({ title }) => `• ${title}`),
    ...reasonsOf(report),
    ...report.adjustments
      .map((adjustment) => describeAdjustment(adjustment, language))
      .flatMap((text) => (text === '' ? [] : `${labels.fromTeacher}: ${text}`)),
  ];
  return { grade: mark ?? undefined, comment: comment.flatMap(linesOf).map(printable) };
}

/**
 * Moodle gives each file to the participant or team whose number follows the first `_` of its
 * folder. That is the number in the download, which for a team is not the one in the worksheet.
 */
export function makeFeedbackZip(students: Iterable<Student & { page(): Uint8Array }>): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(Buffer.from(chunk));
  });
  for (const student of students) {
    const name = student.student.replace(/[_/\\:*?"<>|\p{C}]/gu, ' ').replace(/^[\s.~]+/, '');
    const file = new ZipDeflate(`${name}_${student.id}_assignsubmission_file_/report.html`);
    zip.add(file);
    file.push(student.page(), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

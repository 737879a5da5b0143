import { Zip, ZipDeflate } from 'fflate';
import { describeAdjustment, markOf, standingOf } from '../formats/summary.ts';
import { entityOf, escapeMarkup } from '../formats/visible.ts';
import { needsALook, type Report, toFix } from '../report.ts';
import { WORDS } from '../words/words.ts';
import type { Grading, Participant } from './worksheet.ts';

const FAULTS_IN_COMMENT = 3;

export function gradingOf(report: Report): Grading {
  const { language, mark, scale } = report;
  const { labels } = WORDS[language];
  const isGraded = mark !== null && !needsALook(report);
  const faults = toFix(report).slice(0, FAULTS_IN_COMMENT);
  const lines = [
    `${isGraded ? `${labels.mark}: ${markOf(report)}. ` : ''}${standingOf(report)}`,
    ...(faults.length > 0 ? [`${labels.fixFirst}:`] : []),
    ...faults.map(({ title }) => `• ${title}`),
    ...(report.started ? [] : report.notes),
    ...report.adjustments.map((it) => `${labels.fromTeacher}: ${describeAdjustment(it, language)}`),
  ];
  // An Italian spreadsheet splits cells at semicolons, and takes what follows for a formula.
  const comment = escapeMarkup(lines.join('\n'))
    .replace(/(?<=;[\s=+\-@]*)[=+\-@]/g, entityOf)
    .replaceAll('\n', '<br>');
  return { share: isGraded ? mark / scale : undefined, comment };
}

/** Moodle gives each file to the participant whose number follows the first `_` of its folder. */
export function makeFeedbackZip(pages: Iterable<readonly [Participant, Uint8Array]>): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(Buffer.from(chunk));
  });
  for (const [{ name, id }, page] of pages) {
    const safeName = name.replace(/[_/\\:*?"<>|\p{C}]/gu, ' ').replace(/^[\s.~]+/, '');
    const file = new ZipDeflate(`${safeName}_${id}_assignsubmission_file_/report.html`);
    zip.add(file);
    file.push(page, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

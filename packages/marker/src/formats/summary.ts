import type { CheckStatus } from '../findings.ts';
import {
  type Adjustment,
  countedWith,
  hasEvidence,
  hasMarkByHand,
  hiddenByFaults,
  needsALook,
  type Report,
  toFix,
} from '../report.ts';
import { type Language, WORDS } from '../words/words.ts';
import { linesOf } from './visible.ts';

const MAX_QUOTED = 160;

/** To two decimals, with the language's decimal sign. */
export function numberIn(language: Language, number: number): string {
  return `${Math.round(100 * number) / 100}`.replace('.', WORDS[language].labels.decimalSign);
}

/** Such as `27.5/30`. */
export function markOf({
  mark,
  scale,
  language,
}: Pick<Report, 'mark' | 'scale' | 'language'>): string {
  return mark === null ? '–' : `${numberIn(language, mark)}/${numberIn(language, scale)}`;
}

/** The verdict and the counts, as scripts read them. */
export function summaryOf(report: Report): string {
  const { labels } = WORDS[report.language];
  const count = (status: CheckStatus): number => countedWith(report, status).length;
  const counts = labels.counts(count('passed'), count('failed'), count('not-checked'));
  return `${labels.verdicts[report.verdict]}: ${counts}`;
}

/** The verdict for a student, and how much the marker could not check. */
export function standingOf(report: Report): string {
  const { labels } = WORDS[report.language];
  const unchecked = hiddenByFaults(report).length;
  return describeVerdict(report) + (unchecked > 0 ? ` ${labels.notChecked}: ${unchecked}.` : '');
}

/** A student reads "not passed" only if the rubric has a pass mark or a fatal requirement. */
function describeVerdict(report: Report): string {
  const { language, verdict, mark, passMark } = report;
  const { labels } = WORDS[language];
  const failed = toFix(report);
  const fatal = failed.filter((check) => check.fatal).map(({ requirement }) => requirement);
  if (needsALook(report)) return labels.toMarkByHand;
  // Its mark is then the rubric's `unjudged`.
  if (!hasEvidence(report) && !hasMarkByHand(report.adjustments)) return labels.notJudged;
  if (verdict === 'pass') return labels.passed;
  if (hasEvidence(report) && fatal.length > 0) return labels.fatalFailed(fatal.join(', '));
  if (passMark !== null && (mark ?? 0) < passMark) {
    return labels.belowPassMark(numberIn(language, passMark));
  }
  return verdict === 'by-hand' ? labels.markedByHand : labels.toFix(failed.length);
}

/** Such as `+2: Clear code` or `−10%: Late`. */
export function describeAdjustment(
  { points, percent, comment }: Adjustment,
  language: Language,
): string {
  const signed = (number: number): string =>
    `${number > 0 ? '+' : '−'}${numberIn(language, Math.abs(number))}`;
  const amount = (points && signed(points)) || (percent && `${signed(percent)}%`);
  return [amount, comment].filter(Boolean).join(': ');
}

/** A note on one line: its sentence, and the most telling of the lines that it quotes. */
export function gistOf(note: string): string {
  const [sentence = '', ...quoted] = linesOf(note);
  const line = quoted.find((it) => /error|exception/i.test(it)) ?? quoted[0] ?? '';
  return `${sentence} ${line.trim().slice(0, MAX_QUOTED)}`.trim();
}

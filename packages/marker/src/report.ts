import type { Counterexample, Status, Transcript } from './findings.ts';
import type { Rubric } from './rubric.ts';
import { type Language, WORDS } from './words/words.ts';

/** What running a program showed. A new rubric changes none of it. */
export interface Examination {
  readonly command: readonly string[];
  readonly seed: number;
  readonly checks: readonly Pick<Check, 'requirement' | 'title' | 'status' | 'failures'>[];
  readonly notes: readonly string[];
  readonly language: Language;
  /** The brief's. */
  readonly title: string;
  readonly transcripts: readonly Transcript[];
}

export interface Check {
  readonly requirement: string;
  readonly title: string;
  readonly status: Status;
  readonly failures: readonly Counterexample[];
  readonly weight: number;
  /** It counts towards neither the mark nor the verdict. */
  readonly waived: boolean;
  readonly fatal: boolean;
}

export interface Report extends Examination {
  readonly passed: boolean;
  readonly checks: readonly Check[];
  /** There is none if nothing that counts applies. */
  readonly mark: number | null;
  readonly scale: number;
  readonly verdict: 'pass' | 'fail' | 'by-hand';
}

/** Only a pass earns its weight. Were `not-checked` left out, an early crash would score well. */
export function makeReport(examination: Examination, rubric: Rubric): Report {
  const checks = examination.checks.map((check) => ({
    ...check,
    weight: rubric.weights[check.requirement] ?? 0,
    waived: rubric.waive.includes(check.requirement),
    fatal: rubric.fatal.includes(check.requirement),
  }));
  const counted = checks.filter(({ waived, status }) => !waived && status !== 'not-applicable');
  const earned = counted.filter(({ status }) => status === 'passed');
  const failed = counted.filter(({ status }) => status === 'failed');
  const weightOf = (some: Check[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const { scale, pass } = rubric;
  const mark =
    weightOf(counted) === 0
      ? null
      : rounded(scale * (weightOf(earned) / weightOf(counted)), rubric);
  const isEnough =
    pass === undefined ? earned.length > 0 && failed.length === 0 : (mark ?? 0) >= pass;
  const passed = mark !== null && isEnough && !failed.some(({ fatal }) => fatal);
  const verdict = passed ? 'pass' : mark === null ? 'by-hand' : 'fail';
  const { command, seed, notes, language, title, transcripts } = examination;
  return {
    command,
    seed,
    passed,
    checks,
    notes,
    mark,
    scale,
    language,
    verdict,
    title,
    transcripts,
  };
}

function rounded(mark: number, { round, scale }: Rubric): number {
  const tidy = (number: number): number => Number(number.toFixed(6));
  return Math.min(tidy(Math.round(tidy(mark / round)) * round), scale);
}

/** The checks with this status, less those that are waived. */
export function countedWith(report: Report, status: Status): Check[] {
  return report.checks.filter((check) => check.status === status && !check.waived);
}

export function summaryOf(report: Report): string {
  const { labels } = WORDS[report.language];
  const count = (status: Status): number => countedWith(report, status).length;
  const counts = labels.counts(count('passed'), count('failed'), count('not-checked'));
  return `${labels.verdicts[report.verdict]}: ${counts}`;
}

/** Such as `27.5/30`, with the language's decimal sign. */
export function markOf({
  mark,
  scale,
  language,
}: Pick<Report, 'mark' | 'scale' | 'language'>): string {
  if (mark === null) return '–';
  const written = [mark, scale].map((number) => Math.round(100 * number) / 100).join('/');
  return written.replaceAll('.', WORDS[language].labels.decimalSign);
}

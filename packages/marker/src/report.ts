import type { CheckStatus, Counterexample, Transcript } from './findings.ts';
import type { Rubric } from './rubric.ts';
import type { Language } from './words/words.ts';

/** What running a program showed. A new rubric changes none of it. */
export interface Examination {
  readonly command: readonly string[];
  readonly seed: number;
  readonly checks: readonly Pick<Check, 'requirement' | 'title' | 'status' | 'failures'>[];
  readonly notes: readonly string[];
  readonly language: Language;
  /** The brief's. */
  readonly title: string;
  /** If not, the one note says why. */
  readonly started: boolean;
  readonly transcripts: readonly Transcript[];
}

export interface Check {
  readonly requirement: string;
  readonly title: string;
  readonly status: CheckStatus;
  readonly failures: readonly Counterexample[];
  readonly weight: number;
  /** It counts towards neither the mark nor the verdict. */
  readonly waived: boolean;
  readonly fatal: boolean;
}

/** What a teacher adds by hand. */
export interface Adjustment {
  readonly points: number | null;
  readonly comment: string;
}

export interface Report extends Examination {
  readonly passed: boolean;
  readonly checks: readonly Check[];
  /** There is none if nothing that counts applies, until a teacher gives points. */
  readonly mark: number | null;
  readonly scale: number;
  readonly verdict: 'pass' | 'fail' | 'by-hand';
  readonly passMark: number | null;
  readonly adjustments: readonly Adjustment[];
}

export function makeReport(
  { command, seed, checks: seen, notes, language, ...rest }: Examination,
  rubric: Rubric,
  adjustments: readonly Adjustment[] = [],
): Report {
  const checks = seen.map((check) => ({
    ...check,
    weight: rubric.weights[check.requirement] ?? 0,
    waived: rubric.waive.includes(check.requirement),
    fatal: rubric.fatal.includes(check.requirement),
  }));
  const { scale, pass: passMark = null } = rubric;
  const parts = [
    earnedBy(countedWith({ checks }, 'passed'), { checks, scale }),
    ...adjustments.map(({ points }) => points),
  ].filter((part) => part !== null);
  const mark = parts.length === 0 ? null : rounded(sumOf(parts), rubric);
  const verdict = verdictOf({ checks, mark, passMark });
  const passed = verdict === 'pass';
  // The fields of the first release come first.
  const first = { command, seed, passed, checks, notes, mark, scale, language };
  return { ...first, ...rest, verdict, passMark, adjustments };
}

/**
 * What `some` checks are worth, if anything counts. One that was not checked counts and earns
 * nothing: were it left out, an early crash would score well.
 */
export function earnedBy(
  some: readonly Check[],
  { checks, scale }: Pick<Report, 'checks' | 'scale'>,
): number | null {
  const weightOf = (these: readonly Check[]): number => sumOf(these.map(({ weight }) => weight));
  const total = weightOf(checks.filter(counts));
  return total === 0 ? null : scale * (weightOf(some) / total);
}

function counts({ waived, status }: Check): boolean {
  return !waived && status !== 'not-applicable';
}

function verdictOf(report: Pick<Report, 'checks' | 'mark' | 'passMark'>): Report['verdict'] {
  const { checks, mark, passMark } = report;
  const failed = countedWith(report, 'failed');
  if (failed.some(({ fatal }) => fatal)) return 'fail';
  if (mark === null) return 'by-hand';
  if (passMark !== null) return mark >= passMark ? 'pass' : 'fail';
  if (!checks.some(counts)) return 'by-hand';
  return failed.length === 0 && countedWith(report, 'passed').length > 0 ? 'pass' : 'fail';
}

function rounded(mark: number, { round, scale }: Rubric): number {
  // Binary fractions must not turn 17.5 into 17.499999.
  const tidy = (number: number): number => Number(number.toFixed(6));
  return Math.min(Math.max(tidy(Math.round(tidy(mark / round)) * round), 0), scale);
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** The checks with this status, less those that are waived. */
export function countedWith({ checks }: Pick<Report, 'checks'>, status: CheckStatus): Check[] {
  return checks.filter((check) => check.status === status && !check.waived);
}

/** The failed checks: those that must be met, and then those that cost most. */
export function toFix(report: Report): Check[] {
  if (!report.started) return [];
  return countedWith(report, 'failed').sort(
    (a, b) => Number(b.fatal) - Number(a.fatal) || b.weight - a.weight,
  );
}

/** The marker could not judge it, and no teacher has given points yet. */
export function needsALook({ started, mark, adjustments }: Report): boolean {
  return mark === null || (!started && adjustments.every(({ points }) => points === null));
}

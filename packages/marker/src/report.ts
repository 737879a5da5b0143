import type { CheckStatus, Counterexample, Outcome, Transcript } from './findings.ts';
import type { Rubric } from './rubric.ts';
import type { Language } from './words/words.ts';

/** What running a program showed. A new rubric changes none of it. */
export interface Examination {
  readonly command: readonly string[];
  readonly seed: number;
  readonly checks: readonly Pick<Check, 'requirement' | 'title' | 'status' | 'failures'>[];
  /** The reasons of an `unjudged` outcome come first. */
  readonly notes: readonly string[];
  readonly language: Language;
  /** The brief's. */
  readonly title: string;
  readonly started: boolean;
  readonly transcripts: readonly Transcript[];
  /** A failure of the machine ends the run, so no examination holds one. */
  readonly outcome: Exclude<Outcome, { kind: 'machine-failed' }>;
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
  /** A share of the mark, such as -10 for a late hand-in. */
  readonly percent?: number;
  readonly comment: string;
}

export interface Report extends Examination {
  readonly passed: boolean;
  readonly checks: readonly Check[];
  /** There is none without evidence, until the teacher gives points or the rubric has `unjudged`. */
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
  const last = stepsToMark({ checks, outcome: rest.outcome, adjustments }, rubric).at(-1);
  const mark = last === undefined ? null : withinScale(last, rubric);
  const verdict = verdictOf({ checks, outcome: rest.outcome, mark, passMark });
  const passed = verdict === 'pass';
  // JSON reports keep the order of fields that version 1.0 had.
  const first = { command, seed, passed, checks, notes, mark, scale, language };
  return { ...first, ...rest, verdict, passMark, adjustments };
}

/**
 * The marks that `some` of a report's checks are worth. A requirement that was not checked stays in
 * the total, since a program that crashed early would otherwise score well.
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

/** Whether the marker judged all that counts. A part that the rubric waives need not be judged. */
export function hasEvidence({ checks, outcome }: Pick<Report, 'checks' | 'outcome'>): boolean {
  const counted = checks.filter((check) => counts(check) && (check.weight > 0 || check.fatal));
  return counted.length > 0 && !counted.some((check) => isUnjudged(check, { outcome }));
}

/** A deduction alone is no mark: "-2, late" does not say that the work is worth nothing. */
export function hasMarkByHand(adjustments: readonly Adjustment[]): boolean {
  return adjustments.some(({ points }) => points !== null && points >= 0);
}

/**
 * The mark after the teacher's points, and then after their shares. Either may be outside the scale.
 * Without evidence the points are the mark, and without those there are no steps.
 */
function stepsToMark(
  { checks, outcome, adjustments }: Pick<Report, 'checks' | 'outcome' | 'adjustments'>,
  rubric: Rubric,
): number[] {
  const earned = hasEvidence({ checks, outcome })
    ? earnedBy(countedWith({ checks }, 'passed'), { checks, scale: rubric.scale })
    : null;
  const base = earned ?? (hasMarkByHand(adjustments) ? 0 : rubric.unjudged);
  if (base === undefined) return [];
  const withPoints = base + sumOf(adjustments.map((it) => it.points ?? 0));
  const percent = sumOf(adjustments.map((it) => it.percent ?? 0));
  const withShares = withinScale(withPoints, rubric) * (1 + percent / 100);
  return [withPoints, withShares].map((it) => rounded(it, rubric));
}

/** What the adjustments would make of the mark, if that is outside the scale. */
export function cutOffOf(report: Report, rubric: Rubric): number | undefined {
  if (!report.adjustments.some(({ points, percent }) => points || percent)) return undefined;
  return stepsToMark(report, rubric).find((it) => it < 0 || it > rubric.scale);
}

function verdictOf(
  report: Pick<Report, 'checks' | 'outcome' | 'mark' | 'passMark'>,
): Report['verdict'] {
  const { mark, passMark } = report;
  if (mark === null) return 'by-hand';
  const isJudged = hasEvidence(report);
  const failed = countedWith(report, 'failed');
  if (isJudged && failed.some(({ fatal }) => fatal)) return 'fail';
  if (passMark !== null) return mark >= passMark ? 'pass' : 'fail';
  if (!isJudged) return 'by-hand';
  return failed.length === 0 && countedWith(report, 'passed').length > 0 ? 'pass' : 'fail';
}

function withinScale(mark: number, { scale }: Rubric): number {
  return Math.min(Math.max(mark, 0), scale);
}

function rounded(mark: number, { round }: Rubric): number {
  // Binary fractions must not turn 17.5 into 17.499999.
  const tidy = (number: number): number => Number(number.toFixed(6));
  return tidy(Math.round(tidy(mark / round)) * round);
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** The checks that have this status and are not waived. */
export function countedWith({ checks }: Pick<Report, 'checks'>, status: CheckStatus): Check[] {
  return checks.filter((check) => check.status === status && !check.waived);
}

/** The failed checks: those that must be met, and then those that cost most. */
export function toFix(report: Report): Check[] {
  return countedWith(report, 'failed').sort(
    (a, b) => Number(b.fatal) - Number(a.fatal) || b.weight - a.weight,
  );
}

/** The checks that a fault of the student's kept from us, and not those that we could not judge. */
export function hiddenByFaults(report: Report): Check[] {
  return countedWith(report, 'not-checked').filter((check) => !isUnjudged(check, report));
}

function isUnjudged({ requirement }: Check, { outcome }: Pick<Report, 'outcome'>): boolean {
  return outcome.kind === 'unjudged' && outcome.requirements.includes(requirement);
}

/** The marker could not judge it, and the teacher has given it no mark yet. */
export function needsALook({ mark }: Pick<Report, 'mark'>): boolean {
  return mark === null;
}

/** Why the marker could not judge it. */
export function reasonsOf({ outcome }: Pick<Report, 'outcome'>): readonly string[] {
  return outcome.kind === 'unjudged' ? outcome.reasons : [];
}

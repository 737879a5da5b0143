import type { Findings } from './findings.ts';
import { REQUIREMENTS, type Requirement } from './requirements.ts';
import type { Rubric } from './rubric.ts';
import { type Language, WORDS } from './words/words.ts';

/** How to repeat a run. */
export interface Input {
  /** What the marker appended to the command. */
  readonly options: readonly string[];
  readonly typed: readonly string[];
}

/** As the first line of what is expected, it stands for whatever comes before the prompt. */
export const ANY_LINES = '…';

/** The last line typed brought the output at fault. */
export interface Failure extends Input {
  readonly problem: string;
  readonly expected: string;
  readonly actual: string;
  /** Standard error since the last typed line. */
  readonly stderr: string;
  /** The run that wrote the save which this one loads. */
  readonly savedBy?: Input;
}

export const STATUSES = ['passed', 'failed', 'not-checked'] as const;
export type Status = (typeof STATUSES)[number];

export interface Check {
  readonly requirement: Requirement;
  readonly title: string;
  readonly status: Status;
  readonly failures: readonly Failure[];
  readonly weight: number;
  /** It counts towards neither the mark nor the verdict. */
  readonly waived: boolean;
}

export interface Report {
  readonly command: readonly string[];
  readonly seed: number;
  /** It ran, and no requirement that counts failed. */
  readonly passed: boolean;
  readonly checks: readonly Check[];
  /** Conduct worth knowing about that the brief does not rule on. */
  readonly notes: readonly string[];
  readonly mark: number;
  readonly scale: number;
  readonly language: Language;
}

/** Only a pass earns its weight. Were `not-checked` left out, an early crash would score well. */
export function makeReport(
  command: readonly string[],
  findings: Findings,
  { seed, rubric, language }: { seed: number; rubric: Rubric; language: Language },
): Report {
  const checks = REQUIREMENTS.map((requirement) => ({
    requirement,
    title: WORDS[language].titles[requirement],
    status: findings.statusOf(requirement),
    failures: findings.failuresOf(requirement),
    weight: rubric.weights[requirement],
    waived: rubric.waive.includes(requirement),
  }));
  const counted = checks.filter(({ waived }) => !waived);
  const earned = counted.filter(({ status }) => status === 'passed');
  const weightOf = (some: Check[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const { scale } = rubric;
  const mark = Math.round(100 * scale * (weightOf(earned) / weightOf(counted))) / 100;
  const passed = earned.length > 0 && counted.every(({ status }) => status !== 'failed');
  return { command, seed, passed, checks, notes: [...findings.notes], mark, scale, language };
}

/** The checks with this status, less those that are waived. */
export function countedWith(report: Report, status: Status): Check[] {
  return report.checks.filter((check) => check.status === status && !check.waived);
}

export function summaryOf(report: Report): string {
  const { labels } = WORDS[report.language];
  const count = (status: Status): number => countedWith(report, status).length;
  const counts = labels.counts(count('passed'), count('failed'), count('not-checked'));
  return `${report.passed ? labels.pass : labels.fail}: ${counts}`;
}

/** Such as `27.5/30`, with the language's decimal sign. */
export function markOf({
  mark,
  scale,
  language,
}: Pick<Report, 'mark' | 'scale' | 'language'>): string {
  const written = [mark, scale].map((number) => Math.round(100 * number) / 100).join('/');
  return written.replaceAll('.', WORDS[language].labels.decimalSign);
}

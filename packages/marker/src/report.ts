import type { Requirement } from './requirements.ts';

export interface Failure {
  readonly problem: string;
  /** What the marker appended to the command. */
  readonly options: readonly string[];
  /** Every line typed in that run; the last one brought the output at fault. */
  readonly typed: readonly string[];
  readonly expected: string;
  readonly actual: string;
  /** Standard error since the last typed line. */
  readonly stderr: string;
}

export type Status = 'passed' | 'failed' | 'not-checked';

export interface Check {
  readonly requirement: Requirement;
  readonly title: string;
  readonly status: Status;
  readonly failures: readonly Failure[];
}

export interface Report {
  readonly command: readonly string[];
  readonly seed: number;
  /** No requirement failed. */
  readonly passed: boolean;
  readonly checks: readonly Check[];
  /** Conduct worth knowing about that the brief does not rule on. */
  readonly notes: readonly string[];
}

export function requirementsWith(report: Report, status: Status): Requirement[] {
  return report.checks.filter((check) => check.status === status).map((check) => check.requirement);
}

export function summaryOf(report: Report): string {
  const count = (status: Status): number => requirementsWith(report, status).length;
  const counts = `${count('passed')} passed, ${count('failed')} failed, ${count('not-checked')} not checked`;
  return `${report.passed ? 'PASS' : 'FAIL'}: ${counts}`;
}

/** The marker was used wrongly, so no program is to blame. */
export class UsageError extends Error {}

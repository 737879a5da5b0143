import type { Failure, Status } from './report.ts';
import type { Requirement } from './requirements.ts';

const MAX_FAILURES_SHOWN = 3;

/** What has been seen of each requirement. One failure outweighs any number of passes. */
export class Findings {
  readonly notes = new Set<string>();
  /** Once set, no status changes, and a run can only give a shorter way to a known problem. */
  isSettled = false;
  readonly #passed = new Set<Requirement>();
  readonly #failures = new Map<Requirement, Map<string, Failure>>();

  pass(requirement: Requirement): void {
    if (!this.isSettled) this.#passed.add(requirement);
  }

  /** Keeps the simplest way to each distinct problem. */
  fail(requirement: Requirement, failure: Failure): void {
    const kept = this.#failures.get(requirement) ?? new Map<string, Failure>();
    const same = kept.get(failure.problem);
    if (same ? bySimplicity(failure, same) >= 0 : this.isSettled) return;
    this.#failures.set(requirement, kept.set(failure.problem, failure));
  }

  statusOf(requirement: Requirement): Status {
    if (this.#failures.has(requirement)) return 'failed';
    return this.#passed.has(requirement) ? 'passed' : 'not-checked';
  }

  /** The simplest few. A loaded game is shown only if no new game went wrong. */
  failuresOf(requirement: Requirement): Failure[] {
    const all = [...(this.#failures.get(requirement)?.values() ?? [])].sort(bySimplicity);
    return all.filter(({ savedBy }) => !savedBy || all[0]?.savedBy).slice(0, MAX_FAILURES_SHOWN);
  }
}

export function linesTypedFor({ typed, savedBy }: Failure): number {
  return typed.length + (savedBy?.typed.length ?? 0);
}

function bySimplicity(a: Failure, b: Failure): number {
  return Number(!b.savedBy) - Number(!a.savedBy) || linesTypedFor(a) - linesTypedFor(b);
}

import type { Check, Failure, Status } from './report.ts';
import { REQUIREMENTS, type Requirement, requirementNames } from './requirements.ts';

const MAX_FAILURES_KEPT = 3;

/** What has been seen of each requirement. One failure outweighs any number of passes. */
export class Findings {
  readonly notes = new Set<string>();
  readonly #passed = new Set<Requirement>();
  readonly #failures = new Map<Requirement, Failure[]>();

  pass(requirement: Requirement): void {
    this.#passed.add(requirement);
  }

  /** Keeps the shortest way to each distinct problem. */
  fail(requirement: Requirement, failure: Failure): void {
    const kept = this.#failures.get(requirement) ?? [];
    const same = kept.find(({ problem }) => problem === failure.problem);
    if (same && failure.typed.length < same.typed.length) kept[kept.indexOf(same)] = failure;
    if (!same && kept.length < MAX_FAILURES_KEPT) kept.push(failure);
    this.#failures.set(requirement, kept);
  }

  statusOf(requirement: Requirement): Status {
    if (this.#failures.has(requirement)) return 'failed';
    return this.#passed.has(requirement) ? 'passed' : 'not-checked';
  }

  checks(): Check[] {
    return requirementNames().map((requirement) => ({
      requirement,
      title: REQUIREMENTS[requirement],
      status: this.statusOf(requirement),
      failures: this.#failures.get(requirement) ?? [],
    }));
  }
}

/** How to repeat a run. */
export interface Input {
  /** What the marker appended to the command. */
  readonly options: readonly string[];
  readonly typed: readonly string[];
  /** The methods called, such as `fire(2, 3)`, where a class was driven and nothing typed. */
  readonly calls?: readonly string[];
}

/** Expected output that begins with this line allows any output before the line that follows. */
export const ANY_LINES = '…';

/** A run that shows a requirement to fail. Its last line or call brought the output at fault. */
export interface Counterexample extends Input {
  readonly problem: string;
  /** A line in brackets describes the output, where the brief does not dictate it. */
  readonly expected: string;
  readonly actual: string;
  /** Standard error since the last typed line. */
  readonly stderr: string;
  /** The run that wrote the save which this one loads. */
  readonly savedBy?: Input;
  /** `actual` is all that was printed, and so may hold correct lines that `expected` leaves out. */
  readonly isWholeAnswer?: boolean;
}

/** A run that the marker cannot judge, for a person to read. */
export interface Transcript {
  readonly title: string;
  readonly text: string;
}

export type CheckStatus = 'passed' | 'failed' | 'not-checked' | 'not-applicable';

/**
 * What an examination amounts to. A wrong mark harms a student, and a missing one only costs the
 * teacher a minute, so only `judged` gives a mark.
 */
export type Outcome =
  /** We saw the program at work, so each failed requirement is the student's doing. */
  | { readonly kind: 'judged' }
  /** We saw too little of these requirements, and a person must look. */
  | {
      readonly kind: 'unjudged';
      readonly reasons: readonly string[];
      readonly requirements: readonly string[];
    }
  /** The machine is at fault, so nothing that was seen can be trusted. */
  | { readonly kind: 'machine-failed'; readonly reason: string };

const MAX_FAILURES_SHOWN = 3;

/** What has been seen of each requirement. One failure outweighs any number of passes. */
export class Findings<Requirement extends string = string> {
  /** What is worth knowing and costs no marks. */
  readonly notes = new Set<string>();
  readonly transcripts: Transcript[] = [];
  /** Set while shorter examples are sought. Runs then change no status, and add no new problem. */
  isSettled = false;
  readonly #passed = new Set<Requirement>();
  readonly #exempt = new Set<Requirement>();
  readonly #unjudged = new Set<Requirement>();
  /** Each reason why we could not judge, and whether it is about the whole program. */
  readonly #doubts = new Map<string, boolean>();
  #machineFailure: string | undefined;
  readonly #failures = new Map<Requirement, Map<string, Counterexample>>();

  pass(requirement: Requirement): void {
    if (!this.isSettled) this.#passed.add(requirement);
  }

  /** Only for what the program was seen to do wrong. Of two runs with one problem, the shorter stays. */
  fail(requirement: Requirement, failure: Counterexample): void {
    const kept = this.#failures.get(requirement) ?? new Map<string, Counterexample>();
    const same = kept.get(failure.problem);
    if (same ? bySimplicity(failure, same) >= 0 : this.isSettled) return;
    this.#failures.set(requirement, kept.set(failure.problem, failure));
  }

  /** These do not apply to this program, whatever was seen of them. */
  exempt(...requirements: Requirement[]): void {
    for (const requirement of requirements) this.#exempt.add(requirement);
  }

  /**
   * Leaves the mark to a person. `reason` says what happened and what to try. Requirements that are
   * named become "not checked", whatever was seen of them. With none named, the whole program is
   * unjudged, and what was seen of it still shows.
   */
  cannotJudge(reason: string, ...requirements: Requirement[]): void {
    this.#doubts.set(reason, requirements.length === 0);
    for (const requirement of requirements) this.#unjudged.add(requirement);
  }

  /** For a full disk or a broken toolchain, which no student must pay for. */
  blameMachine(reason: string): void {
    this.#machineFailure ??= reason;
  }

  /** `all` are the brief's requirements. */
  outcomeFor(all: readonly Requirement[]): Outcome {
    if (this.#machineFailure) return { kind: 'machine-failed', reason: this.#machineFailure };
    if (this.#doubts.size === 0) return { kind: 'judged' };
    const isWhole = [...this.#doubts.values()].includes(true);
    const requirements = all.filter((it) => isWhole || this.#unjudged.has(it));
    return { kind: 'unjudged', reasons: [...this.#doubts.keys()], requirements };
  }

  statusOf(requirement: Requirement): CheckStatus {
    if (this.#unjudged.has(requirement)) return 'not-checked';
    if (this.#exempt.has(requirement)) return 'not-applicable';
    if (this.#failures.has(requirement)) return 'failed';
    return this.#passed.has(requirement) ? 'passed' : 'not-checked';
  }

  /** The shortest few. One that needs a saved game is shown only if all of them do. */
  failuresOf(requirement: Requirement): Counterexample[] {
    if (this.statusOf(requirement) !== 'failed') return [];
    const all = [...(this.#failures.get(requirement)?.values() ?? [])].sort(bySimplicity);
    return all.filter(({ savedBy }) => !savedBy || all[0]?.savedBy).slice(0, MAX_FAILURES_SHOWN);
  }
}

export function linesTypedFor({ typed, calls, savedBy }: Counterexample): number {
  return (calls ?? typed).length + (savedBy?.typed.length ?? 0);
}

function bySimplicity(a: Counterexample, b: Counterexample): number {
  return Number(!b.savedBy) - Number(!a.savedBy) || linesTypedFor(a) - linesTypedFor(b);
}

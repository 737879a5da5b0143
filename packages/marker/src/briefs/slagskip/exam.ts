import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Launcher } from '@battleship/programs';
import type { ExamSettings } from '../../brief.ts';
import { type Counterexample, Findings } from '../../findings.ts';
import { Random } from '../../random.ts';
import type { Requirement } from './requirements.ts';
import { Run } from './run.ts';
import { PROBLEMS, type Problems } from './words/problems.ts';

const MAX_QUOTED = 2000;

/** The marking of one submission: starts its runs, and keeps what they show. */
export class Exam {
  readonly findings = new Findings<Requirement>();
  readonly random: Random;
  readonly words: Problems;
  readonly #root: string;
  readonly #seconds: number;

  constructor(root: string, { seed, seconds, language }: ExamSettings) {
    this.random = new Random(seed, 'slagskip');
    this.words = PROBLEMS[language];
    this.#root = root;
    this.#seconds = seconds;
  }

  async run<T>(launch: Launcher, script: (run: Run) => Promise<T>): Promise<T> {
    return Run.of(launch, await mkdtemp(join(this.#root, 'run-')), this.#seconds, script);
  }

  fail(requirement: Requirement, problem: string, shown: Partial<Counterexample> = {}): void {
    const { typed = [], expected = '', actual = '', stderr = '' } = shown;
    this.findings.fail(requirement, {
      ...shown,
      problem,
      options: [],
      typed: [...typed],
      expected,
      actual: actual.slice(0, MAX_QUOTED),
      stderr: stderr.slice(0, MAX_QUOTED),
    });
  }
}

import type { Launcher } from '@battleship/programs';
import type { ExamSettings } from '../../brief.ts';
import { BaseExam, excerptOf } from '../../exam.ts';
import type { Counterexample } from '../../findings.ts';
import type { Requirement } from './requirements.ts';
import { Run } from './run.ts';
import { PROBLEMS, type Problems } from './words/problems.ts';

export class Exam extends BaseExam<Requirement> {
  readonly words: Problems;

  constructor(root: string, settings: ExamSettings) {
    super(root, settings);
    this.words = PROBLEMS[settings.language];
  }

  run<T>(launch: Launcher, script: (run: Run) => Promise<T>): Promise<T> {
    return this.converse(launch, (conversation) => script(new Run(conversation)));
  }

  fail(requirement: Requirement, problem: string, shown: Partial<Counterexample> = {}): void {
    const { typed = [], expected = '', actual = '', stderr = '' } = shown;
    this.findings.fail(requirement, {
      ...shown,
      problem,
      options: [],
      typed: [...typed],
      expected,
      actual: excerptOf(actual),
      stderr: excerptOf(stderr),
    });
  }
}

import type { Random, Rules } from '@battleship/engine';
import type { Lesson, Shortlist } from '../../src/expert/lesson/lesson.ts';
import type { Task } from '../../src/expert/rate.ts';
import { addScaled, dot } from '../../src/inference/sums.ts';
import { Critic } from './critic.ts';
import { type Daring, type Decision, playExercise } from './exercise.ts';
import { Regression } from './regression.ts';

const GAMES_PER_ROUND = 2000;

/** The rounds in which only the critic learns. */
const WARM_UP = 2;

/** The shots that a cell's rating is taken to be worth at first. */
const TRUST: Record<Task, number> = { hunt: 0.16, finish: 0.5 };
const DARING: Daring = { hunt: 0.009, finish: 0.025 };

/** A trait's weight is held back more where it depends on circumstances. */
const RIDGES = { always: 0.05, sometimes: 0.5 };

/**
 * Policy iteration. Each round plays by the lesson, has the critic say what each shot saved, and
 * moves the lesson part of the way to the least-squares fit of that: a natural policy gradient.
 */
export function study(
  rules: Rules,
  rounds: number,
  random: Random,
  report: (round: number, misses: number, lesson: Lesson) => void,
): Lesson {
  const [sample] = playExercise(rules, { hunt: [], finish: [] }, DARING, random) as [Decision];
  const critic = new Critic(sample, random);
  const subjects = {
    hunt: new Subject(sample.shortlist, TRUST.hunt),
    finish: new Subject(sample.shortlist, TRUST.finish),
  };
  const lesson = { hunt: subjects.hunt.rows, finish: subjects.finish.rows };
  for (let round = 1; round <= rounds; round++) {
    const isWarm = round > WARM_UP;
    let misses = 0;
    for (let game = 1; game <= GAMES_PER_ROUND; game++) {
      const decisions = playExercise(rules, lesson, DARING, random);
      const appraisal = critic.appraise(decisions);
      misses += appraisal.misses / GAMES_PER_ROUND;
      if (game % 8 === 0) critic.learn(0.0001 + 0.008 / (round + 1));
      if (!isWarm) continue;
      for (const [turn, decision] of decisions.entries()) {
        subjects[decision.shortlist.task].note(decision, appraisal.savings[turn] as number);
      }
    }
    // Ever shorter steps average the noise of the rounds away.
    for (const subject of isWarm ? Object.values(subjects) : []) subject.revise(1.5 / (round + 12));
    report(round, misses, lesson);
  }
  return lesson;
}

/** The part of a lesson that deals with one task. */
class Subject {
  /** One for each circumstance, and all views of `#weights`. */
  readonly rows: Float64Array[];
  readonly #weights: Float64Array;
  readonly #terms: Float64Array;
  readonly #regression: Regression;

  constructor({ circumstances, traits }: Shortlist, trust: number) {
    const width = (traits[0] as Float64Array).length;
    this.#weights = new Float64Array(circumstances.length * width);
    this.#weights[0] = trust;
    this.#terms = this.#weights.slice();
    this.rows = circumstances.map((_, row) =>
      this.#weights.subarray(row * width, (row + 1) * width),
    );
    this.#regression = new Regression(
      Array.from(this.#weights, (_, term) => (term < width ? RIDGES.always : RIDGES.sometimes)),
    );
  }

  note({ shortlist: { circumstances }, contrast }: Decision, saving: number): void {
    const terms = this.#terms.fill(0);
    for (const [row, circumstance] of circumstances.entries()) {
      const start = row * contrast.length;
      addScaled(terms.subarray(start, start + contrast.length), contrast, circumstance);
    }
    this.#regression.add(terms, saving - dot(terms, this.#weights));
  }

  revise(share: number): void {
    addScaled(this.#weights, this.#regression.solve(), share);
  }
}

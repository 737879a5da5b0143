import * as v from 'valibot';
import { anyOf, each, mustBe, unknown } from './json.ts';

/** How the requirements that a program meets become its mark. */
export interface Rubric {
  /** The mark of a faultless program. */
  readonly scale: number;
  readonly weights: Weights;
  readonly waive: readonly string[];
  /** The least mark that passes. Without it, any failure fails the submission. */
  readonly pass?: number | undefined;
  /** Requirements whose failure fails the submission, whatever its mark. */
  readonly fatal: readonly string[];
  /** Marks are rounded to the nearest multiple of this. */
  readonly round: number;
  /** The mark of every submission that could not be judged. Without it, they have none. */
  readonly unjudged?: number | undefined;
}

type Weights = Readonly<Record<string, number>>;

/** What a teacher wrote of a rubric. */
export type GivenRubric = Partial<Rubric>;

const DEFAULT_SCALE = 100;
const FINEST_STEP = 0.01;
const MAX_NUMBER = 1_000_000;

/** What is not given keeps its default. */
export function rubricOf(weights: Weights, given: GivenRubric = {}): Rubric {
  const defaults = { scale: DEFAULT_SCALE, waive: [], fatal: [], round: FINEST_STEP };
  return { ...defaults, ...given, weights: { ...weights, ...given.weights } };
}

/** For a brief whose requirements have these default weights. */
export function rubricSchema(weights: Weights): v.GenericSchema<unknown, GivenRubric> {
  const names = Object.keys(weights);
  const requirements = v.array(
    v.picklist(names, unknown('requirement', names)),
    mustBe(`a list such as ["${names[0]}"]`),
  );
  const fields = anyOf({
    scale: numberFrom(1),
    weights: anyOf(each(names, numberFrom(0)), 'requirement'),
    waive: requirements,
    pass: numberFrom(0),
    fatal: requirements,
    round: numberFrom(FINEST_STEP),
    unjudged: numberFrom(0),
  }) as v.GenericSchema<unknown, GivenRubric>;
  return v.pipe(
    fields,
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed && contradictionIn(rubricOf(weights, dataset.value));
      if (message) addIssue({ message });
    }),
  );
}

function numberFrom(least: number): v.GenericSchema<number> {
  const message = mustBe(`a number from ${least} to ${MAX_NUMBER}`);
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(MAX_NUMBER, message));
}

function contradictionIn(rubric: Rubric): string | undefined {
  const { scale, weights, waive, fatal } = rubric;
  const above = (['pass', 'round', 'unjudged'] as const).find((it) => (rubric[it] ?? 0) > scale);
  if (above) return `sets "${above}" to ${rubric[above]}, which is above its scale of ${scale}`;
  const both = fatal.find((name) => waive.includes(name));
  if (both) return `has "${both}" under both "waive" and "fatal"`;
  const counts = Object.entries(weights).some(([name, it]) => it > 0 && !waive.includes(name));
  return counts ? undefined : 'counts nothing: every requirement is waived or has weight 0';
}

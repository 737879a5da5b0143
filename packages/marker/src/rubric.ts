import { closest } from 'fastest-levenshtein';
import type { Brief } from './brief.ts';
import { UsageError } from './errors.ts';

export interface Rubric {
  /** The mark of a faultless program. */
  readonly scale: number;
  readonly weights: Readonly<Record<string, number>>;
  readonly waive: readonly string[];
  /** The least mark that passes. Without it, any failure fails the submission. */
  readonly pass?: number | undefined;
  /** Requirements whose failure fails the submission, whatever its mark. */
  readonly fatal: readonly string[];
  /** Marks are rounded to the nearest multiple of this. */
  readonly round: number;
  /** The mark of a submission that could not be judged. Without it, that has none. */
  readonly unjudged?: number | undefined;
}

export function defaultRubric({ weights }: Brief): Rubric {
  return { scale: 100, weights, waive: [], fatal: [], round: FINEST_STEP };
}

const FIELDS = ['scale', 'weights', 'waive', 'pass', 'fatal', 'round', 'unjudged'];
const FINEST_STEP = 0.01;
const MAX_NUMBER = 1_000_000;
const MAX_QUOTED = 40;

/** What the text leaves out keeps its default. Throws a `UsageError` that names any mistake. */
export function parseRubric(text: string, brief: Brief): Rubric {
  const given = objectOf('the rubric', parseJson(text));
  for (const field of Object.keys(given)) nameOf('field', field, FIELDS);
  const fields: Record<string, unknown> = { ...defaultRubric(brief), ...given };
  const requirements = Object.keys(brief.weights);
  const listOf = (field: string): string[] => {
    const list = fields[field];
    if (!Array.isArray(list)) refuse(`"${field}"`, `a list such as ["${requirements[0]}"]`, list);
    return list.map((name) => nameOf('requirement', name, requirements));
  };

  const weights = Object.entries(objectOf('"weights"', fields.weights)).map(([name, weight]) => [
    nameOf('requirement', name, requirements),
    numberOf(`the weight of "${name}"`, weight, 0),
  ]);
  const scale = numberOf('"scale"', fields.scale, 1);
  const rubric: Rubric = {
    scale,
    weights: { ...brief.weights, ...Object.fromEntries(weights) },
    waive: listOf('waive'),
    pass: fields.pass === undefined ? undefined : numberOf('"pass"', fields.pass, 0, scale),
    fatal: listOf('fatal'),
    round: numberOf('"round"', fields.round, FINEST_STEP, scale),
    unjudged:
      fields.unjudged === undefined ? undefined : numberOf('"unjudged"', fields.unjudged, 0, scale),
  };
  if (requirements.every((name) => rubric.weights[name] === 0 || rubric.waive.includes(name))) {
    throw new UsageError('nothing counts: every requirement is waived or has weight 0');
  }
  const both = rubric.fatal.find((name) => rubric.waive.includes(name));
  if (both) throw new UsageError(`"${both}" cannot be both waived and fatal`);
  return rubric;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`not valid JSON: ${(error as Error).message}`);
  }
}

function objectOf(subject: string, value: unknown): Record<string, unknown> {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? { ...value } : refuse(subject, 'an object, in { }', value);
}

function numberOf(subject: string, value: unknown, least: number, most = MAX_NUMBER): number {
  const isInRange = typeof value === 'number' && value >= least && value <= most;
  return isInRange ? value : refuse(subject, `a number from ${least} to ${most}`, value);
}

function nameOf(kind: string, value: unknown, names: readonly string[]): string {
  if (typeof value !== 'string') refuse(`a ${kind}`, 'a name in quotes', value);
  const nearest = closest(value.slice(0, MAX_QUOTED).toLowerCase(), names);
  if (value === nearest) return value;
  throw new UsageError(`unknown ${kind} ${quote(value)}; did you mean "${nearest}"?`);
}

function refuse(subject: string, wanted: string, value: unknown): never {
  throw new UsageError(`${subject} must be ${wanted}, not ${quote(value)}`);
}

function quote(value: unknown): string {
  const text = typeof value === 'number' ? `${value}` : JSON.stringify(value);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

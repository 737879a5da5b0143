import { closest } from 'fastest-levenshtein';
import { UsageError } from './errors.ts';
import { REQUIREMENTS, type Requirement, WEIGHTS } from './requirements.ts';

export interface Rubric {
  /** The mark of a faultless program. */
  readonly scale: number;
  readonly weights: Readonly<Record<Requirement, number>>;
  readonly waive: readonly Requirement[];
}

export const DEFAULT_RUBRIC: Rubric = { scale: 100, weights: WEIGHTS, waive: [] };

const FIELDS = Object.keys(DEFAULT_RUBRIC);
const MAX_NUMBER = 1_000_000;
const MAX_QUOTED = 40;

/** What the text leaves out keeps its default. Throws a `UsageError` that names any mistake. */
export function parseRubric(text: string): Rubric {
  const fields = objectOf('the rubric', parseJson(text));
  for (const field of Object.keys(fields)) nameOf('field', field, FIELDS);
  const { scale = DEFAULT_RUBRIC.scale, weights = {}, waive = [] } = fields;
  if (!Array.isArray(waive)) refuse('"waive"', 'a list such as ["spia"]', waive);

  const given = Object.entries(objectOf('"weights"', weights)).map(([name, weight]) => [
    nameOf('requirement', name, REQUIREMENTS),
    numberOf(`the weight of "${name}"`, weight, 0),
  ]);
  const rubric: Rubric = {
    scale: numberOf('"scale"', scale, 1),
    weights: { ...WEIGHTS, ...Object.fromEntries(given) },
    waive: waive.map((name) => nameOf('requirement', name, REQUIREMENTS)),
  };
  if (REQUIREMENTS.every((name) => rubric.weights[name] === 0 || rubric.waive.includes(name))) {
    throw new UsageError('nothing counts: every requirement is waived or has weight 0');
  }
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

function numberOf(subject: string, value: unknown, least: number): number {
  const isInRange = typeof value === 'number' && value >= least && value <= MAX_NUMBER;
  return isInRange ? value : refuse(subject, `a number from ${least} to ${MAX_NUMBER}`, value);
}

function nameOf<Name extends string>(kind: string, value: unknown, names: readonly Name[]): Name {
  if (typeof value !== 'string') refuse(`a ${kind}`, 'a name in quotes', value);
  const nearest = closest(value.slice(0, MAX_QUOTED).toLowerCase(), names);
  if (value === nearest) return value as Name;
  throw new UsageError(`unknown ${kind} ${quote(value)}; did you mean "${nearest}"?`);
}

function refuse(subject: string, wanted: string, value: unknown): never {
  throw new UsageError(`${subject} must be ${wanted}, not ${quote(value)}`);
}

function quote(value: unknown): string {
  const text = typeof value === 'number' ? `${value}` : JSON.stringify(value);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

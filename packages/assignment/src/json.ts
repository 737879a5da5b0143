import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';

/** Something wrong in a teacher's file. Its message names the field. */
export class Mistake extends Error {}

const MAX_QUOTED = 40;

/** Throws a `Mistake` for the first thing that is wrong. `subject` names the whole file. */
export function parseJson<T>(
  text: string,
  schema: v.GenericSchema<unknown, T>,
  subject: string,
): T {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Mistake(`not valid JSON: ${(error as Error).message}`);
  }
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  // An unknown key or a list's item is quoted in the message, so the path ends before it.
  const names = path.filter(({ origin, type }) => origin === 'value' && type !== 'array');
  const field = names.map(({ key }) => key).join('.');
  throw new Mistake(`${field ? `"${field}"` : subject} ${message}`);
}

/** A message for a value of the wrong kind. */
export function mustBe(wanted: string): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${wanted}, not ${quote(input)}`;
}

/** A message for a name that is not among `names`. */
export function unknown(
  kind: string,
  names: readonly string[],
): (issue: { input: unknown }) => string {
  return ({ input }) => {
    const nearest = closest(`${input}`.slice(0, MAX_QUOTED).toLowerCase(), names);
    return `has an unknown ${kind} ${quote(input)}; did you mean "${nearest}"?`;
  };
}

type Given<Entries extends v.ObjectEntries> = {
  readonly [Name in keyof Entries]?: v.InferOutput<Entries[Name]>;
};

/** An object with any of these fields, and no other. */
export function anyOf<Entries extends v.ObjectEntries>(
  entries: Entries,
  kind = 'field',
): v.GenericSchema<unknown, Given<Entries>> {
  const fields = v.partial(v.strictObject(entries, unknown(kind, Object.keys(entries))));
  // Valibot would take a list for an object.
  const isObject = (value: unknown): boolean => value instanceof Object && !Array.isArray(value);
  const object = v.pipe(v.unknown(), v.check(isObject, mustBe('an object, in { }')));
  return v.pipe(object, fields as v.GenericSchema<unknown, Given<Entries>>);
}

/** The same schema under each of these names. */
export function each<Name extends string, Schema>(
  names: readonly Name[],
  schema: Schema,
): Record<Name, Schema> {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;
}

export function quote(value: unknown): string {
  const text = typeof value === 'number' ? `${value}` : JSON.stringify(value);
  const shown = text.replace(
    /(?! )[\p{C}\p{Z}]/gu,
    (unseen) => `\\u${unseen.codePointAt(0)?.toString(16).padStart(4, '0')}`,
  );
  return shown.length > MAX_QUOTED ? `${shown.slice(0, MAX_QUOTED)}…` : shown;
}

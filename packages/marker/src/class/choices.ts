import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN, isBuiltIn } from '@battleship/assignment';
import { textOf } from '@battleship/programs';
import type { Brief } from '../brief.ts';
import { BRIEFS, italianBrief } from '../briefs/index.ts';
import { UsageError } from '../errors.ts';
import { type Settings, settingsOf } from '../examine.ts';
import { parseWorksheet } from '../gradebook/parse.ts';
import type { Worksheet } from '../gradebook/worksheet.ts';
import { parseAssignment, parseRubric } from '../rubric.ts';
import { type NamedAdjustment, parseAdjustments } from './adjustments.ts';
import type { Choices, ClassRecord, RunChoices } from './record.ts';

/** The options of one run. What is left out is remembered, and `false` forgets it. */
export interface Given
  extends Partial<RunChoices>,
    Partial<Pick<Settings, 'brief' | 'language' | 'sandbox' | 'tell'>> {
  readonly assignment?: string | undefined;
  readonly rubric?: string | false | undefined;
  readonly adjust?: string | false | undefined;
  readonly worksheet?: string | false | undefined;
  readonly column?: string | undefined;
  readonly compare?: readonly string[] | false | undefined;
}

export const RUN_CHOICES = ['seed', 'seconds', 'template', 'unpack'] as const;
const FILES = ['rubric', 'adjust', 'worksheet'] as const;

const MAX_JSON_BYTES = 100_000;
const MAX_SHEET_BYTES = 20_000_000;

/** Those of the run choices that were given. */
export function runChoicesIn(given: Partial<RunChoices>): Partial<RunChoices> {
  return Object.fromEntries(
    RUN_CHOICES.filter((name) => given[name] !== undefined).map((name) => [name, given[name]]),
  );
}

/** The run choices that differ from the class's. */
export function apartFrom(choices: RunChoices, own: Partial<RunChoices>): Partial<RunChoices> {
  return Object.fromEntries(
    RUN_CHOICES.filter((name) => name in own && !isDeepStrictEqual(own[name], choices[name])).map(
      (name) => [name, own[name]],
    ),
  );
}

/** What is given, over what the record remembers. `place` is where the folder is now. */
export function choicesOf(given: Given, record: ClassRecord | undefined, place: string): Choices {
  const last = record?.choices ?? defaultChoices();
  const find = (option: string, path: string): string => {
    const moved = resolve(place, relative(record?.place ?? place, path));
    const found = [moved, path].find((it) => existsSync(it));
    if (found) return found;
    const orForget = option === 'assignment' ? '' : `, or --no-${option} to do without`;
    throw new UsageError(
      `"${path}" has gone, and this class was marked with it. Give --${option} with its new place${orForget}.`,
    );
  };
  const fileOf = (option: (typeof FILES)[number]): string | undefined => {
    const [path, before] = [given[option], last[option]];
    if (path === undefined) return before && find(option, before);
    return path === false ? undefined : resolve(path);
  };
  const [rubric, adjust, worksheet] = FILES.map(fileOf);
  const brief = given.brief?.name ?? (given.assignment ? BRIEFS.italian.name : last.brief);
  const assignmentOf = (name: string | undefined, placeOf: (path: string) => string) =>
    name === undefined || isBuiltIn(name) ? name : placeOf(name);
  const assignment =
    assignmentOf(given.assignment, resolve) ??
    assignmentOf(brief === last.brief ? last.assignment : undefined, (it) =>
      find('assignment', it),
    );
  if (given.column !== undefined && !worksheet) throw new UsageError('--column needs --worksheet');
  return {
    ...last,
    ...runChoicesIn(given),
    language: given.language ?? last.language,
    ...{ brief, assignment, rubric, adjust, worksheet },
    column: worksheet && (given.column ?? last.column),
    compare:
      given.compare === undefined
        ? last.compare?.map((path) => find('compare', path))
        : (given.compare || []).map((path) => resolve(path)),
  };
}

function defaultChoices(): Choices {
  const { brief, language, seed, seconds } = settingsOf({});
  return { brief: brief.name, language, seed, seconds, template: false, unpack: false };
}

/** The teacher's own files and folders. */
export function filesIn(choices: Choices): string[] {
  const { assignment, compare = [] } = choices;
  const own = assignment === undefined || isBuiltIn(assignment) ? [] : [assignment];
  return [...own, ...FILES.flatMap((option) => choices[option] ?? []), ...compare];
}

/** What the choices stand for, with each file read. */
export interface Setup {
  readonly settings: Settings;
  readonly adjustments: readonly NamedAdjustment[];
  readonly worksheet: Worksheet | undefined;
  /** It changes when the hand-ins of `--compare` do. */
  readonly compared: string;
}

export async function setupOf(choices: Choices, given: Given): Promise<Setup> {
  const { language, assignment, rubric, adjust, worksheet, column, compare = [] } = choices;
  const brief = given.brief ?? BRIEFS[choices.brief as keyof typeof BRIEFS];
  const settings = settingsFrom({ ...given, brief, language, assignment, rubric });
  return {
    settings: withRunChoices(settings, choices),
    adjustments: adjust ? read(adjust, 'a list of marks', MAX_SHEET_BYTES, parseAdjustments) : [],
    worksheet: worksheet
      ? read(worksheet, 'a worksheet', MAX_SHEET_BYTES, (bytes) => parseWorksheet(bytes, column))
      : undefined,
    compared:
      compare.length > 0
        ? await (await import('../similarity/index.ts')).fingerprintOfCompared(compare)
        : '',
  };
}

export function withRunChoices(settings: Settings, choices: RunChoices): Settings {
  const { seed, seconds, template, unpack } = choices;
  return { ...settings, seed, seconds, unpack, template: template || undefined };
}

/** The settings for one submission, with the assignment and the rubric read from their files. */
export function settingsFrom(given: Given): Settings {
  const { assignment, rubric, language, seed, seconds, sandbox, tell } = given;
  const brief = briefOf(given.brief ?? BRIEFS.italian, assignment);
  return settingsOf({
    ...{ brief, language, seed, seconds, sandbox, tell },
    rubric: rubric ? readJson(rubric, 'a rubric', (text) => parseRubric(text, brief)) : undefined,
  });
}

function briefOf(brief: Brief, assignment: string | undefined): Brief {
  if (assignment === undefined) return brief;
  if (brief.name !== BRIEFS.italian.name) {
    throw new UsageError(`--assignment cannot go with --brief ${brief.name}`);
  }
  return italianBrief(
    isBuiltIn(assignment)
      ? BUILT_IN[assignment]
      : readJson(assignment, 'an assignment', parseAssignment),
  );
}

function readJson<T>(path: string, kind: string, parse: (text: string) => T): T {
  return read(path, kind, MAX_JSON_BYTES, (bytes) => parse(textOf(bytes)));
}

/** Throws a `UsageError` that names the file. It may be a pipe, and one that never ends. */
function read<T>(path: string, kind: string, limit: number, parse: (bytes: Uint8Array) => T): T {
  const bytes = new Uint8Array(limit + 1);
  let [length, file] = [0, -1];
  try {
    file = openSync(path, 'r');
    for (let count = 1; count > 0 && length <= limit; length += count) {
      count = readSync(file, bytes.subarray(length));
    }
    if (length > limit) throw new UsageError(`${kind} holds ${limit / 1000} kB at most`);
    return parse(bytes.subarray(0, length));
  } catch (error) {
    if (error instanceof UsageError) throw new UsageError(`${path}: ${error.message}`);
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UsageError(`Cannot read "${path}": ${message.replace(/^\w+: |, \w+( '.*)?$/g, '')}`);
  } finally {
    if (file >= 0) closeSync(file);
  }
}

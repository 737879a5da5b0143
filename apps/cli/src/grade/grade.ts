import { statSync } from 'node:fs';
import { decodeText } from '@battleship/engine';
import {
  BRIEFS,
  FORMATS,
  type Format,
  markClass,
  markProgram,
  markSubmission,
  parseAdjustments,
  parseRubric,
  parseWorksheet,
  type Settings,
  UsageError,
} from '@battleship/marker';
import { Failure } from '../failure.ts';
import { expandHome, readAtMost } from '../io/files.ts';
import { print, printError, printTip } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';
import { choiceOf, integerOf } from '../options/values.ts';

export type GradeOptions = {
  readonly format: Format;
  readonly brief?: string;
  readonly lang?: Settings['language'];
  readonly rubric?: string;
  readonly sandbox?: boolean;
  readonly seed?: string;
  readonly timeout?: string;
  readonly class?: string;
  readonly worksheet?: string;
  readonly adjust?: string;
  readonly keep?: boolean;
  readonly only?: string[];
  readonly reports?: string;
  readonly jobs?: string;
  readonly unpack?: boolean;
};

const FOR_A_CLASS = ['worksheet', 'adjust', 'keep', 'only', 'reports', 'jobs', 'unpack'] as const;

const FAILED = 1;
const MAX_SECONDS = 3600;
const MAX_JOBS = 64;
const MAX_RUBRIC_BYTES = 100_000;
const MAX_SHEET_BYTES = 20_000_000;

/** A folder, or a file that could not be a command. Some disks call every file executable. */
export function isSubmission(path: string): boolean {
  if (/\.(zip|jar|java|c|tar|gz|tgz|rar|7z)$/i.test(path)) return true;
  try {
    const stats = statSync(path);
    return stats.isDirectory() || (!(stats.mode & 0o111) && !/\.(exe|com)$/i.test(path));
  } catch {
    return false;
  }
}

/** `subject` is a submission's path, or the words of a command. */
export async function grade(subject: string | string[], options: GradeOptions): Promise<void> {
  exitOnSignals();
  // Until there is a verdict, no way out may look like a pass.
  process.exitCode = FAILED;
  try {
    const passed = await (options.class === undefined
      ? gradeOne(subject, options)
      : gradeClass(options.class, subject, options));
    if (passed) process.exitCode = 0;
  } catch (error) {
    throw asFailure(error);
  }
}

async function gradeOne(subject: string | string[], options: GradeOptions): Promise<boolean> {
  const settings = settingsFrom(options);
  const misplaced = FOR_A_CLASS.find((name) => options[name] !== undefined);
  if (misplaced) throw new UsageError(`--${misplaced} needs --class`);
  if (subject.length === 0) {
    throw new UsageError('missing required argument: a submission, a command after --, or --class');
  }
  printTip('Playing against the program…');
  const report = await (typeof subject === 'string'
    ? markSubmission(subject, settings)
    : markProgram(subject, settings));
  await print(FORMATS[options.format].make(report));
  return report.passed;
}

function gradeClass(
  path: string,
  subject: string | string[],
  options: GradeOptions,
): Promise<boolean> {
  if (typeof subject === 'string') throw new UsageError('give either a submission or --class');
  const { format, keep, only, unpack, reports = 'reports', rubric, adjust, worksheet } = options;
  return markClass(path, {
    ...settingsFrom(options),
    ...{ format, keep, only, unpack, reports, print },
    template: subject.length > 0 ? subject : undefined,
    jobs: numberFrom(options, 'jobs', 1, MAX_JOBS),
    adjustments: read(adjust, 'a list of marks', MAX_SHEET_BYTES, parseAdjustments),
    worksheet: read(worksheet, 'a worksheet', MAX_SHEET_BYTES, parseWorksheet),
    ownFiles: [rubric, adjust, worksheet].filter((file) => file !== undefined).map(expandHome),
  });
}

function settingsFrom(options: GradeOptions): Partial<Settings> {
  const names = Object.keys(BRIEFS) as (keyof typeof BRIEFS)[];
  const brief = BRIEFS[choiceOf('--brief', options.brief ?? 'italian', names)];
  return {
    brief,
    seed: numberFrom(options, 'seed', 0, Number.MAX_SAFE_INTEGER),
    seconds: numberFrom(options, 'timeout', 1, MAX_SECONDS),
    language: options.lang,
    rubric: read(options.rubric, 'a rubric', MAX_RUBRIC_BYTES, (bytes) =>
      parseRubric(decodeText(bytes), brief),
    ),
    sandbox: options.sandbox,
    tell: printError,
  };
}

function numberFrom(
  options: GradeOptions,
  name: 'seed' | 'timeout' | 'jobs',
  least: number,
  most: number,
): number | undefined {
  const typed = options[name];
  return typed === undefined ? undefined : integerOf(`--${name}`, typed, least, most);
}

function read<T>(
  path: string | undefined,
  kind: string,
  limit: number,
  parse: (bytes: Uint8Array) => T,
): T | undefined {
  if (path === undefined) return undefined;
  const bytes = readAtMost(path, limit);
  if (bytes.length > limit)
    throw new Failure(() => `${kind} holds ${limit / 1000} kB at most`, path);
  try {
    return parse(bytes);
  } catch (error) {
    throw asFailure(error, path);
  }
}

function asFailure(error: unknown, subject?: string): unknown {
  return error instanceof UsageError ? new Failure(() => error.message, subject) : error;
}

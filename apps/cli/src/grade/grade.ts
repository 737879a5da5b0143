import { decodeText } from '@battleship/engine';
import {
  BRIEFS,
  FORMATS,
  type Format,
  LANGUAGES,
  markProgram,
  parseRubric,
  type Rubric,
  type Settings,
  UsageError,
} from '@battleship/marker';
import { Failure } from '../failure.ts';
import { readAtMost } from '../io/files.ts';
import { print, printTip } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';
import { choiceOf, integerOf } from '../options/values.ts';
import { gradeClass } from './class.ts';

export interface GradeOptions {
  readonly format: Format;
  readonly lang?: string;
  readonly rubric?: string;
  readonly seed?: string;
  readonly timeout?: string;
  readonly class?: string;
  readonly unpack?: boolean;
  readonly reports?: string;
  readonly jobs?: string;
}

const FAILED = 1;
const MAX_SECONDS = 3600;
const MAX_JOBS = 64;
const MAX_RUBRIC_BYTES = 100_000;

export async function grade(command: readonly string[], options: GradeOptions): Promise<void> {
  const number = (
    name: 'seed' | 'timeout' | 'jobs',
    least: number,
    most: number,
  ): number | undefined =>
    options[name] === undefined ? undefined : integerOf(`--${name}`, options[name], least, most);
  const settings = {
    seed: number('seed', 0, Number.MAX_SAFE_INTEGER),
    seconds: number('timeout', 1, MAX_SECONDS),
    jobs: number('jobs', 1, MAX_JOBS),
    language: choiceOf('--lang', options.lang ?? 'en', LANGUAGES),
    rubric: options.rubric === undefined ? undefined : readRubric(options.rubric),
  };
  const { class: folder, unpack, reports, format } = options;
  if (folder === undefined && (unpack ?? reports ?? settings.jobs) !== undefined) {
    throw new Failure(() => '--unpack, --reports and --jobs need --class');
  }

  exitOnSignals();
  // Until there is a verdict, no way out may look like a pass.
  process.exitCode = FAILED;
  try {
    const passed = await (folder === undefined
      ? gradeOne(command, format, settings)
      : gradeClass(command, {
          ...settings,
          folder,
          unpack,
          reports: reports ?? 'reports',
          format,
        }));
    if (passed) process.exitCode = 0;
  } catch (error) {
    throw asFailure(error);
  }
}

async function gradeOne(
  command: readonly string[],
  format: Format,
  settings: Partial<Settings>,
): Promise<boolean> {
  printTip('Playing about thirty games against the program…');
  const report = await markProgram(command, settings);
  await print(FORMATS[format].make(report));
  return report.passed;
}

function readRubric(path: string): Rubric {
  const bytes = readAtMost(path, MAX_RUBRIC_BYTES);
  if (bytes.length > MAX_RUBRIC_BYTES) {
    throw new Failure(() => `a rubric holds ${MAX_RUBRIC_BYTES / 1000} kB at most`, path);
  }
  try {
    return parseRubric(decodeText(bytes), BRIEFS.italian);
  } catch (error) {
    throw asFailure(error, path);
  }
}

function asFailure(error: unknown, subject?: string): unknown {
  return error instanceof UsageError ? new Failure(() => error.message, subject) : error;
}

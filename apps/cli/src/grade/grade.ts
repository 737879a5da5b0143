import { constants } from 'node:os';
import { FORMATS, type Format, type MarkOptions, mark, UsageError } from '@battleship/marker';
import { Failure } from '../failure.ts';
import { print, printTip } from '../io/output.ts';
import { integerOf } from '../options/values.ts';
import { gradeClass } from './class.ts';

export interface GradeOptions {
  readonly format: Format;
  readonly seed?: string;
  readonly timeout?: string;
  readonly class?: string;
  readonly reports?: string;
  readonly jobs?: string;
}

const FAILED = 1;
const MAX_SECONDS = 3600;
const MAX_JOBS = 64;

export async function grade(command: readonly string[], options: GradeOptions): Promise<void> {
  const number = (
    name: 'seed' | 'timeout' | 'jobs',
    least: number,
    most: number,
  ): number | undefined =>
    options[name] === undefined ? undefined : integerOf(`--${name}`, options[name], least, most);
  const how = {
    seed: number('seed', 0, Number.MAX_SAFE_INTEGER),
    seconds: number('timeout', 1, MAX_SECONDS),
    jobs: number('jobs', 1, MAX_JOBS),
  };
  const { class: folder, reports, format } = options;
  if (folder === undefined && (reports ?? how.jobs) !== undefined) {
    throw new Failure(() => '--reports and --jobs need --class');
  }

  // Programs run in groups of their own, which Ctrl-C does not reach. The marker ends them on exit.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // Until there is a verdict, no way out may look like a pass.
  process.exitCode = FAILED;
  try {
    const passed = await (folder === undefined
      ? gradeOne(command, format, how)
      : gradeClass(command, { folder, reports: reports ?? 'reports', format }, how));
    if (passed) process.exitCode = 0;
  } catch (error) {
    throw error instanceof UsageError ? new Failure(() => error.message) : error;
  }
}

async function gradeOne(
  command: readonly string[],
  format: Format,
  how: MarkOptions,
): Promise<boolean> {
  printTip('Playing about thirty games against the program…');
  const report = await mark(command, how);
  await print(FORMATS[format].make(report));
  return report.passed;
}

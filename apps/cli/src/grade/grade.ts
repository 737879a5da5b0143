import { statSync } from 'node:fs';
import {
  BRIEFS,
  type ClassOptions,
  FORMATS,
  type Format,
  markClass,
  markProgram,
  markSubmission,
  playMember,
  type Settings,
  settingsFrom,
  UsageError,
} from '@battleship/marker';
import { complain } from '../failure.ts';
import { expandHome } from '../io/files.ts';
import { print, printError, printTip } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';
import { choiceOf, integerOf } from '../options/values.ts';

/** `false` comes from an option's `--no-` form. */
export type GradeOptions = {
  readonly format: Format;
  readonly brief?: string;
  readonly assignment?: string;
  readonly lang?: Settings['language'];
  readonly rubric?: string | false;
  readonly sandbox?: boolean;
  readonly seed?: string;
  readonly timeout?: string;
  readonly class?: string;
  readonly reports?: string;
  readonly keep?: boolean;
  readonly only?: string[];
  readonly drop?: string[];
  readonly fresh?: boolean;
  readonly play?: string;
  readonly worksheet?: string | false;
  readonly column?: string;
  readonly adjust?: string | false;
  readonly compare?: string[] | false;
  readonly jobs?: string;
  readonly unpack?: boolean;
  readonly build?: boolean;
};

/** Each of these says that the run is about a class. */
const ABOUT_A_CLASS = ['class', 'keep', 'only', 'drop', 'play'] as const;
const FOR_A_CLASS = [
  'reports',
  'fresh',
  'worksheet',
  'column',
  'adjust',
  'compare',
  'jobs',
  'unpack',
  'build',
] as const;

const FAILED = 1;
const MAX_SECONDS = 3600;
const MAX_JOBS = 64;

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
  const isClass = ABOUT_A_CLASS.some((name) => options[name] !== undefined);
  try {
    if (await (isClass ? gradeClass : gradeOne)(subject, options)) process.exitCode = 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // It may quote a compiler's errors.
    const [sentence = '', ...quoted] = error.message.split('\n');
    complain(sentence);
    for (const line of quoted) printError(line.replaceAll('\t', '    '));
  }
}

async function gradeOne(subject: string | string[], options: GradeOptions): Promise<boolean> {
  const settings = settingsFrom(commonOptionsOf(options));
  const misplaced = FOR_A_CLASS.find((name) => options[name] !== undefined);
  if (misplaced) throw new UsageError(`--${misplaced} needs --class or --keep`);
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

async function gradeClass(words: string | string[], options: GradeOptions): Promise<boolean> {
  if (typeof words === 'string') throw new UsageError('give either a submission or a class');
  const { format, keep, only, drop, fresh, play, column, compare, unpack, build } = options;
  const common = {
    ...commonOptionsOf(options),
    reports: expandHome(options.reports ?? 'reports'),
    unpack,
  };
  if (play !== undefined) {
    const rival = (['class', 'only', 'drop', 'fresh'] as const).find(
      (name) => options[name] !== undefined,
    );
    if (rival) throw new UsageError(`--play marks nobody, so it cannot go with --${rival}`);
    await playMember(play, words, common);
    return true;
  }
  if (build && words.length > 0) throw new UsageError('give either --build or a command');
  return markClass(options.class && expandHome(options.class), {
    ...{ ...common, format, keep, only, drop, fresh, column },
    // The table is for scripts. At a terminal it would bury the messages.
    print: process.stdout.isTTY ? undefined : print,
    template: words.length > 0 ? words : build && false,
    jobs: numberFrom(options, 'jobs', 1, MAX_JOBS),
    adjust: pathOf(options.adjust),
    worksheet: pathOf(options.worksheet),
    compare: compare ? compare.map(expandHome) : compare,
  });
}

function commonOptionsOf(options: GradeOptions): Omit<ClassOptions, 'reports'> {
  const { brief, assignment, lang: language, sandbox } = options;
  const names = Object.keys(BRIEFS) as (keyof typeof BRIEFS)[];
  return {
    ...{ language, sandbox, tell: printError },
    brief: brief === undefined ? undefined : BRIEFS[choiceOf('--brief', brief, names)],
    assignment: assignment && expandHome(assignment),
    rubric: pathOf(options.rubric),
    seed: numberFrom(options, 'seed', 0, Number.MAX_SAFE_INTEGER),
    seconds: numberFrom(options, 'timeout', 1, MAX_SECONDS),
  };
}

function pathOf(typed: string | false | undefined): string | false | undefined {
  return typed ? expandHome(typed) : typed;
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

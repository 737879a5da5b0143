// What a student's `check.mjs` does. It is given to students, so it must reach no solution.
import { parseArgs } from 'node:util';
import type { Assignment } from '@battleship/assignment';
import { italianBrief } from './briefs/italian/index.ts';
import { UsageError } from './errors.ts';
import { markProgram, markSubmission } from './examine.ts';
import { FORMATS } from './formats/formats.ts';
import { markOf } from './formats/summary.ts';
import { printable } from './formats/visible.ts';
import { type Report, toFix } from './report.ts';
import { WORDS } from './words/words.ts';

export interface CheckOutput {
  print(text: string): Promise<void>;
  printError(line: string): void;
  /** Only a person who is waiting sees this. */
  printTip(line: string): void;
}

/** As `grade` has them. */
const STATUS = { passed: 0, failed: 1, wrongUse: 2 };
const OLDEST_NODE = 20;
const MAX_SECONDS = 3600;
const FAULTS_NAMED = 3;

const OPTIONS = {
  seed: { type: 'string' },
  timeout: { type: 'string' },
  lang: { type: 'string' },
  format: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Marks a student's own work as the teacher's marker will, and gives the exit status. */
export async function runCheck(
  assignment: Assignment,
  args: readonly string[],
  output: CheckOutput,
): Promise<number> {
  try {
    return await check(assignment, args, output);
  } catch (error) {
    const isOfOptions = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS');
    if (!(error instanceof UsageError || isOfOptions)) throw error;
    for (const line of (error as Error).message.split('\n')) output.printError(line);
    return STATUS.wrongUse;
  }
}

async function check(
  assignment: Assignment,
  args: readonly string[],
  { print, printError, printTip }: CheckOutput,
): Promise<number> {
  const { values, positionals } = parseArgs({
    args: [...args],
    options: OPTIONS,
    allowPositionals: true,
  });
  const language = keyOf('--lang', values.lang ?? assignment.language, WORDS);
  const format = keyOf('--format', values.format ?? 'text', FORMATS);
  const words = WORDS[language].check;
  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) throw new UsageError(words.oldNode);
  if (values.help) return print(`${words.usage}\n`).then(() => STATUS.passed);
  const [path] = positionals;
  const isCommand = args.includes('--');
  if (path === undefined || (!isCommand && positionals.length > 1))
    throw new UsageError(words.usage);

  const settings = {
    brief: italianBrief(assignment),
    language,
    seed: integerOf('--seed', values.seed, 0, Number.MAX_SAFE_INTEGER),
    seconds: integerOf('--timeout', values.timeout, 1, MAX_SECONDS),
    // The program is the student's own.
    sandbox: false,
    tell: printError,
  };
  printTip(words.working);
  const report = await (isCommand
    ? markProgram(positionals, settings)
    : markSubmission(path, settings));
  await print(FORMATS[format].make(report) + (format === 'text' ? makeRecap(report) : ''));
  return report.passed ? STATUS.passed : STATUS.failed;
}

/** The top of a report scrolls off a terminal, so its gist is said again at the end. */
function makeRecap(report: Report): string {
  const { labels } = WORDS[report.language];
  const faults = toFix(report).slice(0, FAULTS_NAMED);
  const lines = [
    `${labels.mark}: ${markOf(report)}`,
    ...(faults.length > 0 ? [`${labels.fixFirst}:`] : []),
    ...faults.map(({ requirement, failures: [first], title }) =>
      printable(`  ${requirement}: ${title}. ${first?.problem ?? ''}`),
    ),
  ];
  return `\n${lines.join('\n')}\n`;
}

function keyOf<Key extends string>(flag: string, typed: string, table: Record<Key, unknown>): Key {
  if (Object.hasOwn(table, typed)) return typed as Key;
  throw new UsageError(`${flag} must be one of ${Object.keys(table).join(', ')}`);
}

function integerOf(
  flag: string,
  typed: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (typed === undefined) return undefined;
  const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`${flag} must be a whole number from ${least} to ${most}`);
}

import { accessSync, constants, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import {
  BRIEFS,
  type ClassOptions,
  checkTemplate,
  FORMATS,
  type Format,
  type Language,
  MARKS_FILE,
  makeClassPage,
  makeCsvHeader,
  makeCsvRow,
  markClass,
  markOf,
  type PageRow,
  pageRowOf,
  printable,
  type Report,
  type Submission,
  summaryOf,
  UsageError,
  WORDS,
  withSubmissions,
} from '@battleship/marker';
import { Failure } from '../failure.ts';
import { writeAtomically } from '../io/files.ts';
import { print, printError } from '../io/output.ts';

interface Options extends ClassOptions {
  readonly folder: string;
  readonly reports: string;
  readonly format: Format;
  readonly language: Language;
}

/** The longest name in bytes that leaves room for an extension on common file systems. */
const MAX_NAME = 250;

/** Without it Excel does not read a CSV as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** Says whether all passed. */
export function gradeClass(template: readonly string[], options: Options): Promise<boolean> {
  const { folder, reports, unpack = false } = options;
  return withSubmissions(folder, unpack, (entries) => {
    checkTemplate(template);
    const destination = prepare(reports);
    const source = realpathSync(folder);
    if (destination === source) {
      throw new UsageError("--reports must not be the submissions' own folder");
    }
    const submissions = entries.filter(({ name }) => join(source, name) !== destination);
    if (submissions.length === 0) throw new UsageError(`There are no submissions in "${folder}"`);
    return markAll(submissions, template, options);
  });
}

/** Writes each report as it is done, and prints the CSV in order of name as rows become ready. */
async function markAll(
  submissions: readonly Submission[],
  template: readonly string[],
  options: Options,
): Promise<boolean> {
  const { reports, format, language } = options;
  const write = (file: string, text: string): void => {
    const path = join(reports, file);
    const fault = writeAtomically(path, text);
    if (fault) throw new Failure((words) => words.fileFaults[fault], printable(path));
  };
  const names = submissions.map(({ name }) => name);
  const csvRows: string[] = [];
  const pageRows: PageRow[] = [];
  let [done, printed] = [0, 0];
  const onMarked = async (report: Report, index: number): Promise<void> => {
    const name = names[index] as string;
    const file = `${stemOf(names, index)}.${FORMATS[format].extension}`;
    write(file, FORMATS[format].make(report));
    printError(
      `[${++done}/${names.length}] ${printable(name)}: ${summaryOf(report)}; ${markOf(report)}`,
    );

    pageRows[index] = pageRowOf(name, file, report);
    csvRows[index] = (index === 0 ? makeCsvHeader(BRIEFS.italian) : '') + makeCsvRow(name, report);
    let ready = '';
    while (csvRows[printed]) ready += csvRows[printed++];
    await print(ready);
  };
  await markClass(submissions, template, onMarked, options);

  write(MARKS_FILE, BYTE_ORDER_MARK + csvRows.join(''));
  write('index.html', makeClassPage(pageRows, BRIEFS.italian, language));
  const { labels } = WORDS[language];
  const passed = pageRows.filter((row) => row.passed).length;
  printError(`${labels.classPassed(passed, names.length)} ${labels.reportsIn(reports)}`);
  return passed === names.length;
}

/** A report is named after its submission, unless that is too long, or the same as one in another encoding. */
function stemOf(names: readonly string[], index: number): string {
  const name = names[index] as string;
  const isUsable = Buffer.byteLength(name) <= MAX_NAME && names.indexOf(name) === index;
  return isUsable ? name : `${[...name].slice(0, 50).join('')}~${index + 1}`;
}

/** Makes the folder before any time is spent on marking, and returns its real path. */
function prepare(reports: string): string {
  try {
    mkdirSync(reports, { recursive: true });
    accessSync(reports, constants.W_OK);
    return realpathSync(reports);
  } catch (error) {
    throw new UsageError(`Cannot write reports to "${reports}": ${(error as Error).message}`);
  }
}

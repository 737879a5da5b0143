import { accessSync, constants, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import {
  type ClassOptions,
  checkTemplate,
  FORMATS,
  type Format,
  findSubmissions,
  type Marked,
  makeCsvHeader,
  makeCsvRow,
  markClass,
  printable,
  summaryOf,
  UsageError,
} from '@battleship/marker';
import { Failure } from '../failure.ts';
import { writeAtomically } from '../io/files.ts';
import { print, printError } from '../io/output.ts';

interface Folders {
  readonly folder: string;
  readonly reports: string;
  readonly format: Format;
}

/** The longest name in bytes that leaves room for an extension on common file systems. */
const MAX_NAME = 250;

/** Prints the CSV in order of name as rows become ready, and says whether all passed. */
export async function gradeClass(
  template: readonly string[],
  { folder, reports, format }: Folders,
  how: ClassOptions,
): Promise<boolean> {
  const entries = await findSubmissions(folder);
  checkTemplate(template);
  const destination = prepare(reports);
  if (destination === realpathSync(folder)) {
    throw new UsageError("--reports must not be the submissions' own folder");
  }
  const submissions = entries.filter(
    ({ name }) => join(realpathSync(folder), name) !== destination,
  );
  if (submissions.length === 0) throw new UsageError(`There are no submissions in "${folder}"`);

  const { extension, make } = FORMATS[format];
  const waiting = new Map<number, string>();
  let [done, printed, passed] = [0, 0, 0];
  const onMarked = async (marked: Marked, index: number): Promise<void> => {
    const { name, report } = marked;
    const stem = Buffer.byteLength(name) > MAX_NAME ? `${name.slice(0, 50)}~${index + 1}` : name;
    const path = join(reports, `${stem}.${extension}`);
    const fault = writeAtomically(path, make(report));
    if (fault) throw new Failure((words) => words.fileFaults[fault], printable(path));
    if (report.passed) passed++;
    printError(`[${++done}/${submissions.length}] ${printable(name)}: ${summaryOf(report)}`);

    waiting.set(index, (index === 0 ? makeCsvHeader() : '') + makeCsvRow(marked));
    let rows = '';
    for (; waiting.has(printed); waiting.delete(printed++)) rows += waiting.get(printed);
    await print(rows);
  };
  await markClass(submissions, template, onMarked, how);
  printError(`${passed} of ${submissions.length} passed. The reports are in ${reports}.`);
  return passed === submissions.length;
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

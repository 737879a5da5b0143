import { join } from 'node:path';
import { Failure } from '../failure.ts';
import { makeFolder, whyUnwritable, writeAtomically } from '../io/files.ts';
import { printError } from '../io/output.ts';
import { makeContestPage } from './page.ts';
import { type ContestResult, csvOf, jsonOf } from './result.ts';

const FILES: Record<string, (result: ContestResult, app: string) => Promise<string> | string> = {
  'contest.json': (result) => `${JSON.stringify(jsonOf(result))}\n`,
  'contest.csv': csvOf,
  'contest.html': makeContestPage,
};

/** Makes the folder, and finds any file that cannot be written before time is spent on playing. */
export function prepareReports(folder: string): void {
  const unmade = makeFolder(folder);
  if (unmade) throw new Failure((words) => words.fileFaults[unmade], `--reports ${folder}`);
  for (const name of Object.keys(FILES)) {
    const fault = whyUnwritable(join(folder, name));
    if (fault) throw new Failure((words) => words.fileFaults[fault], join(folder, name));
  }
}

export async function writeReports(
  folder: string,
  result: ContestResult,
  app: string,
): Promise<void> {
  for (const [name, make] of Object.entries(FILES)) {
    const fault = writeAtomically(join(folder, name), await make(result, app));
    if (fault) throw new Failure((words) => words.fileFaults[fault], join(folder, name));
  }
  printError(`The results are in ${join(folder, 'contest.html')}, and beside it as CSV and JSON.`);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assignment } from '@battleship/assignment';
import { makeHandout } from '@battleship/marker';
import { Failure } from '../failure.ts';
import { makeFolder, writeAtomically } from '../io/files.ts';
import { printLines } from '../io/output.ts';
import { abridged } from '../io/text.ts';
import { loadAssignment } from '../options/assignment.ts';
import { exampleGamesOf } from './examples.ts';

/** Writes the two files that students get, and prints their paths. */
export async function writeKit(name: string, folder: string): Promise<void> {
  const assignment = await loadAssignment(name);
  const files = [
    [join(folder, 'handout.html'), makeHandout(assignment, exampleGamesOf(assignment))],
    [join(folder, 'check.mjs'), makeCheck(assignment)],
  ] as const;
  for (const [path, text] of files) {
    const fault = makeFolder(folder) ?? writeAtomically(path, text);
    if (fault) {
      throw new Failure((words) => words.cannotSave(abridged(path), words.fileFaults[fault]));
    }
  }
  await printLines(files.map(([path]) => path));
}

/** The build's `check.mjs`, with the assignment after its first line. */
function makeCheck(assignment: Assignment): string {
  const check = readFileSync(new URL('./check.mjs', import.meta.url), 'utf8');
  const given = `const ASSIGNMENT = ${JSON.stringify(assignment, null, 2)};`;
  return check.replace('\n', () => `\n${given}\n`);
}

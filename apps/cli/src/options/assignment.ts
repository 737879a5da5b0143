import { type Assignment, BUILT_IN, isBuiltIn } from '@battleship/assignment';
import { decodeText } from '@battleship/engine';
import { Failure } from '../failure.ts';
import { readAtMost } from '../io/files.ts';

const MAX_BYTES = 100_000;

/** A built-in assignment by its name, or else a teacher's from its file. */
export async function loadAssignment(name: string): Promise<Assignment> {
  if (isBuiltIn(name)) return BUILT_IN[name];
  const bytes = readAtMost(name, MAX_BYTES);
  if (bytes.length > MAX_BYTES) {
    throw new Failure(() => `an assignment holds ${MAX_BYTES / 1000} kB at most`, name);
  }
  // A game without a file starts sooner for not setting up the reader.
  const { Mistake, parseAssignment } = await import('@battleship/assignment/file');
  try {
    return parseAssignment(decodeText(bytes));
  } catch (error) {
    throw error instanceof Mistake ? new Failure(() => error.message, name) : error;
  }
}

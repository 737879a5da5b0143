import type { Assignment } from '@battleship/assignment';
import * as file from '@battleship/assignment/file';
import { Mistake, parseJson } from '@battleship/assignment/json';
import { type Rubric, rubricOf, rubricSchema } from '@battleship/assignment/rubric';
import type { Brief } from './brief.ts';
import { UsageError } from './errors.ts';

export type { Rubric };

/** The rubric of the brief's assignment, if it has one. */
export function defaultRubric({ weights, assignment }: Brief): Rubric {
  return rubricOf(weights, assignment?.rubric);
}

/** It replaces an assignment's rubric whole. Throws a `UsageError` that names any mistake. */
export function parseRubric(text: string, { weights }: Brief): Rubric {
  return refusingMistakes(() =>
    rubricOf(weights, parseJson(text, rubricSchema(weights), 'the rubric')),
  );
}

/** Throws a `UsageError` that names any mistake. */
export function parseAssignment(text: string): Assignment {
  return refusingMistakes(() => file.parseAssignment(text));
}

function refusingMistakes<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Mistake ? new UsageError(error.message) : error;
  }
}

import { parseSheet } from '../class/spreadsheet.ts';
import { UsageError } from '../errors.ts';
import { CanvasGradebook, findCanvasHeader } from './canvas.ts';
import { findMoodleHeader, MoodleWorksheet } from './moodle.ts';
import type { Worksheet } from './worksheet.ts';

/**
 * Reads Moodle's grading worksheet, or the assignment called `column` in Canvas's gradebook.
 * Throws a `UsageError` that says why it could not be filled in.
 */
export function parseWorksheet(bytes: Uint8Array, column?: string): Worksheet {
  const sheet = parseSheet(bytes, (rows) => {
    const at = findCanvasHeader(rows);
    return at >= 0 ? at : findMoodleHeader(rows);
  });
  if (!sheet) {
    throw new UsageError(
      "this is neither Moodle's grading worksheet nor Canvas's gradebook. Download it again, and keep its columns as they are.",
    );
  }
  const isCanvas = findCanvasHeader([sheet.header]) === 0;
  if (!isCanvas && column !== undefined) {
    throw new UsageError("--column is for Canvas's gradebook, and this worksheet is Moodle's");
  }
  const worksheet = isCanvas ? new CanvasGradebook(sheet, column) : new MoodleWorksheet(sheet);
  const ids = new Set<string>();
  for (const { id, name } of worksheet.rows) {
    if (ids.has(id)) throw new UsageError(`${name} (${id}) has two rows. Keep one.`);
    ids.add(id);
  }
  return worksheet;
}

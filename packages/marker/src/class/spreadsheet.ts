import { textOf } from '@battleship/programs';
import { CsvError, type Info, parse } from 'csv-parse/sync';
import { UsageError } from '../errors.ts';

export interface SheetRow {
  /** Where it ends in the file. */
  readonly line: number;
  /** As many as the header has. */
  readonly cells: readonly string[];
}

export interface Sheet {
  /** As it was written, since Moodle needs the same back, spaces and all. */
  readonly header: readonly string[];
  readonly rows: readonly SheetRow[];
}

const DELIMITERS = [',', ';', '\t'];

/** Gives the place of the header among a file's rows, or -1. */
export type HeaderFinder = (rows: readonly (readonly string[])[]) => number;

/**
 * Reads a CSV as any spreadsheet saves it. The delimiter is the one with which a header is found,
 * and what stands above the header, such as a title or a `sep=` line, is passed over.
 */
export function parseSheet(bytes: Uint8Array, findHeader: HeaderFinder): Sheet | undefined {
  const text = textOf(bytes);
  if (text.startsWith('PK\x03\x04')) throw new UsageError('this is a workbook. Save it as CSV.');
  for (const { rows, isWhole } of readingsOf(text)) {
    const at = findHeader(rows.map(({ cells }) => cells));
    const header = rows[at];
    if (!header) continue;
    if (!isWhole) throw new UsageError(`after line ${rows.at(-1)?.line}, a quote is never closed`);
    const width = header.cells.findLastIndex(isFilled) + 1;
    return {
      header: fitted(header, width).cells,
      rows: rows.slice(at + 1).map((row) => fitted(row, width)),
    };
  }
  return undefined;
}

interface Reading {
  readonly rows: readonly SheetRow[];
  /** False if it broke off at a quote, which may only mean that the delimiter is another. */
  readonly isWhole: boolean;
}

function* readingsOf(text: string): Generator<Reading> {
  for (const delimiter of DELIMITERS) yield readingOf(text, delimiter);
  // An Italian Excel opens a file with commas as one column, and saves each line of it as a cell.
  const lines = readingOf(text, ';').rows.map(({ cells }) => cells.filter(isFilled).join(';'));
  yield readingOf(lines.join('\n'), ',');
}

function readingOf(text: string, delimiter: string): Reading {
  const rows: SheetRow[] = [];
  const keep = (cells: string[], { lines }: Info): null => {
    if (cells.some(isFilled)) rows.push({ line: lines, cells });
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      on_record: keep,
    });
    return { rows, isWhole: true };
  } catch (error) {
    if (error instanceof CsvError) return { rows, isWhole: false };
    throw error;
  }
}

function fitted({ line, cells }: SheetRow, width: number): SheetRow {
  if (cells.slice(width).some(isFilled)) throw tooManyCells(line);
  return { line, cells: Array.from({ length: width }, (_, index) => cells[index] ?? '') };
}

export function tooManyCells(line: number): UsageError {
  return new UsageError(
    `line ${line} has too many cells. Put a cell that holds a comma in "quotes".`,
  );
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

export function columnOf(header: readonly string[], name: string): number {
  return header.findIndex((cell) => plainName(cell) === plainName(name));
}

/** What two spellings of one name share, whatever their case, spaces and apostrophes. */
export function plainName(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** With a decimal point or comma, or the sign of Arabic or Urdu. */
export function parseDecimal(cell: string): number | undefined {
  const text = cell.trim().replace(/[,٫۔]/, '.').replace(/^[−–]/, '-');
  return /^[+-]?(\d+|\d*\.\d+)(E[+-]\d\d)?$/.test(text) ? Number(text) : undefined;
}

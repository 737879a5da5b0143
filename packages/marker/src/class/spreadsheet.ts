import { isUtf8 } from 'node:buffer';
// Node 20's own decoder reads Windows-1252 as Latin-1, and so loses the ’ of D’Amico.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CsvError, type Info, parse } from 'csv-parse/sync';
import { UsageError } from '../errors.ts';

export interface SheetRow {
  /** Where it ends in the file. */
  readonly line: number;
  /** As many as the header has. */
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly header: readonly string[];
  readonly rows: readonly SheetRow[];
}

const DELIMITERS = [',', ';', '\t'];

/**
 * Reads a CSV as any spreadsheet saves it. Its header is the first row with one of the `known`
 * columns and another, which settles the delimiter and passes over a title or a `sep=` line.
 */
export function parseSheet(bytes: Uint8Array, known: readonly string[]): Sheet | undefined {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (text.startsWith('PK\x03\x04')) throw new UsageError('this is a workbook. Save it as CSV.');
  const isHeader = (cells: readonly string[]): boolean =>
    cells.length > 1 && known.some((name) => columnOf(cells, name) >= 0);
  for (const rows of readingsOf(text, isHeader)) {
    const [header, ...rest] = rows;
    if (!header) continue;
    const width = header.cells.findLastIndex(isFilled) + 1;
    return {
      header: fitted(header, width).cells.map((cell) => cell.trim()),
      rows: rest.map((row) => fitted(row, width)),
    };
  }
  return undefined;
}

type IsFirst = (cells: readonly string[]) => boolean;

function* readingsOf(text: string, isHeader: IsFirst): Generator<SheetRow[]> {
  for (const delimiter of DELIMITERS) yield rowsFrom(isHeader, text, delimiter);
  // An Italian Excel opens a file with commas as one column, and saves each line of it as a cell.
  const lines = rowsFrom(() => true, text, ';').map(({ cells }) =>
    cells.filter(isFilled).join(';'),
  );
  yield rowsFrom(isHeader, lines.join('\n'), ',');
}

function rowsFrom(isFirst: IsFirst, text: string, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  const keep = (cells: string[], { lines }: Info): null => {
    if (rows.length > 0 ? cells.some(isFilled) : isFirst(cells)) rows.push({ line: lines, cells });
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
  } catch (error) {
    // Before the header, it only shows that this is not the delimiter.
    if (!(error instanceof CsvError)) throw error;
    if (rows.length > 0)
      throw new UsageError(`after line ${rows.at(-1)?.line}, a quote is never closed`);
  }
  return rows;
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

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

export function columnOf(header: readonly string[], name: string): number {
  return header.findIndex((cell) => plainName(cell) === plainName(name));
}

/** What two spellings of one name share, whatever their case, spaces and apostrophes. */
export function plainName(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** With a decimal point or comma. */
export function parseDecimal(cell: string): number | undefined {
  const text = cell.trim().replace(',', '.').replace(/^[−–]/, '-');
  return /^[+-]?(\d+|\d*\.\d+)(E[+-]\d\d)?$/.test(text) ? Number(text) : undefined;
}

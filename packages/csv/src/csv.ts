// This build runs in Node too, and the other needs Node's `Buffer`.
import { stringify } from 'csv-stringify/browser/esm/sync';

/** A string is anybody's text. A `verbatim` one is read back by a program, so it is not guarded. */
export type Cell = string | number | boolean | null | undefined | { readonly verbatim: string };

export interface CsvOptions {
  /** Starts with a byte-order mark, without which Excel does not read the file as UTF-8. */
  readonly bom?: boolean;
  readonly lineEnd?: 'unix' | 'windows';
}

/**
 * Where a spreadsheet could see a formula start. It skips spaces first. An Italian or Norwegian one
 * splits at semicolons, and then no longer heeds our quotes, so a line break starts a cell too.
 * The library's `escape_formulas` looks at the first character alone.
 */
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A table as CSV in which no text can become a formula. */
export function makeCsv(
  rows: readonly (readonly Cell[])[],
  { bom = false, lineEnd = 'unix' }: CsvOptions = {},
): string {
  return stringify([...rows], {
    bom,
    record_delimiter: lineEnd,
    quoted_match: /[^\w.:-]/,
    cast: {
      string: (text) => text.replace(FORMULA_START, "$1'"),
      boolean: String,
      object: ({ verbatim }) => String(verbatim),
    },
  });
}

import { stringify } from 'csv-stringify/sync';
import { countedWith, type Report, STATUSES } from '../report.ts';
import { REQUIREMENTS } from '../requirements.ts';
import { printable } from './visible.ts';

/**
 * Spreadsheets take a cell for a formula by its first sign. The library's `escape_formulas` is not
 * enough: they skip spaces first, and an Italian one splits cells at semicolons.
 */
function asText(value: string): string {
  return printable(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}

function makeRow(values: readonly (string | number)[]): string {
  return stringify([values], { cast: { string: asText }, quoted_match: /[^\w.-]/ });
}

export function makeCsvHeader(): string {
  return makeRow(['submission', 'verdict', ...STATUSES, 'seed', 'notes', ...REQUIREMENTS, 'mark']);
}

export function makeCsvRow(name: string, report: Report): string {
  return makeRow([
    name,
    report.passed ? 'pass' : 'fail',
    ...STATUSES.map((status) => countedWith(report, status).length),
    report.seed,
    report.notes.join(' '),
    ...report.checks.map(({ status }) => status),
    report.mark,
  ]);
}

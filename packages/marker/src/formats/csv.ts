import { stringify } from 'csv-stringify/sync';
import type { Brief } from '../brief.ts';
import { countedWith, type Report } from '../report.ts';
import { printable } from './visible.ts';

/**
 * Spreadsheets take a cell for a formula by its first sign. The library's `escape_formulas` is not
 * enough: they skip spaces first, and an Italian one splits cells at semicolons.
 */
function asText(value: string): string {
  return printable(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}

const COUNTED = ['passed', 'failed', 'not-checked'] as const;

function makeRow(values: readonly (string | number | null)[]): string {
  return stringify([values], { cast: { string: asText }, quoted_match: /[^\w.-]/ });
}

export function makeCsvHeader({ weights }: Brief): string {
  return makeRow([
    'submission',
    'verdict',
    ...COUNTED,
    'seed',
    'notes',
    ...Object.keys(weights),
    'mark',
  ]);
}

export function makeCsvRow(name: string, report: Report): string {
  return makeRow([
    name,
    report.verdict,
    ...COUNTED.map((status) => countedWith(report, status).length),
    report.seed,
    report.notes.join(' '),
    ...report.checks.map(({ status }) => status),
    report.mark,
  ]);
}

import { stringify } from 'csv-stringify/sync';
import type { Marked } from '../class.ts';
import { requirementsWith, type Status } from '../report.ts';
import { requirementNames } from '../requirements.ts';
import { printable } from './visible.ts';

const STATUSES: readonly Status[] = ['passed', 'failed', 'not-checked'];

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
  return makeRow(['submission', 'verdict', ...STATUSES, 'seed', 'notes', ...requirementNames()]);
}

export function makeCsvRow({ name, report }: Marked): string {
  return makeRow([
    name,
    report.passed ? 'pass' : 'fail',
    ...STATUSES.map((status) => requirementsWith(report, status).length),
    report.seed,
    report.notes.join(' '),
    ...report.checks.map(({ status }) => status),
  ]);
}

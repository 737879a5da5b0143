import type { Marked } from '../class.ts';
import { requirementsWith, type Status } from '../report.ts';
import { requirementNames } from '../requirements.ts';
import { printable } from './visible.ts';

const STATUSES: readonly Status[] = ['passed', 'failed', 'not-checked'];

/** Spreadsheets take a cell for a formula by its first sign, and some split cells at semicolons. */
function makeCell(value: string | number): string {
  const text = printable(String(value)).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /^[\w.-]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

function makeRow(values: readonly (string | number)[]): string {
  return `${values.map(makeCell).join(',')}\n`;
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

import { type Check, type Failure, type Report, summaryOf } from '../report.ts';
import { printable, visible } from './visible.ts';

const LABELS = { passed: 'ok', failed: 'FAILED', 'not-checked': 'not checked' } as const;
const MAX_LINES = 50;
const WIDTH = 90;

export const WHY_NOT_CHECKED = 'No run got far enough to show it.';

export function makeText(report: Report): string {
  const row = ({ status, requirement, title }: Check): string =>
    `${LABELS[status].padEnd(12)} ${requirement.padEnd(21)} ${title}`;
  const details = report.checks.flatMap(({ requirement, title, failures }) =>
    failures.map((failure) => `${requirement}: ${title}\n${indent(describeFailure(failure))}`),
  );
  const isComplete = report.checks.every(({ status }) => status !== 'not-checked');
  const sections = [
    `Command: ${printable(report.command.join(' '))}\nSeed: ${report.seed}`,
    report.checks.map(row).join('\n'),
    ...details,
    ...(isComplete ? [] : [`Not checked: ${WHY_NOT_CHECKED}`]),
    ...report.notes.map((note) => `Note: ${printable(note)}`),
    summaryOf(report),
  ];
  return `${sections.join('\n\n')}\n`;
}

export function describeFailure({
  problem,
  options,
  typed,
  expected,
  actual,
  stderr,
}: Failure): string {
  const errors = linesOf(stderr.replaceAll('\t', '  ')).map(printable);
  return [
    printable(problem),
    `Options: ${printable(options.join(' '))}`,
    typed.length === 0 ? 'Typed: nothing yet' : `Typed:\n${indent(wrap(typed))}`,
    sideBySide(expected, actual),
    ...(errors.length > 0 ? [`Standard error:\n${indent(errors.join('\n'))}`] : []),
  ].join('\n');
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}

function linesOf(text: string): string[] {
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), '…'] : lines;
}

/** A whole game's lines, several to a row, each ending in ⏎. */
function wrap(typed: readonly string[]): string {
  const rows: string[] = [];
  for (const line of typed.map((text) => `${visible(text)}⏎`)) {
    const last = rows.at(-1);
    if (last && last.length + line.length < WIDTH) rows[rows.length - 1] = `${last} ${line}`;
    else rows.push(line);
  }
  return rows.join('\n');
}

function sideBySide(expected: string, actual: string): string {
  // Words in brackets describe the output, where the brief does not dictate it.
  const left = linesOf(expected).map((line) =>
    line.startsWith('(') ? printable(line) : visible(line),
  );
  const right = actual === '' ? ['(nothing)'] : linesOf(actual).map(visible);
  const width = Math.max('Expected'.length, ...left.map(({ length }) => length));
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, index) => {
    const [wanted = '', got = ''] = [left[index], right[index]];
    return `${wanted.padEnd(width)} ${wanted === got ? '│' : '≠'} ${got}`.trimEnd();
  });
  return [`${'Expected'.padEnd(width)} │ Actual`, ...rows].join('\n');
}

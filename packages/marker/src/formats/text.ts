import type { Counterexample, Input } from '../findings.ts';
import { type Check, hiddenByFaults, type Report, toFix } from '../report.ts';
import { type Labels, WORDS } from '../words/words.ts';
import { compare, errorLinesOf, stepsOf } from './comparison.ts';
import { describeAdjustment, markOf, standingOf, summaryOf } from './summary.ts';
import { printable, printableLines } from './visible.ts';

const WIDTH = 90;

/** What a student must act on comes first, and the table of all requirements last. */
export function makeText(report: Report): string {
  const { language, command } = report;
  const { labels } = WORDS[language];
  const statusWidth = labels.statuses['not-checked'].length + 1;
  const row = ({ status, waived, requirement, title }: Check): string =>
    `${(waived ? labels.waived : labels.statuses[status]).padEnd(statusWidth)} ${requirement.padEnd(21)} ${title}`;
  const failures = toFix(report).flatMap(({ requirement, title, failures }) =>
    failures.map((it) => `${requirement}: ${title}\n${indent(describeFailure(it, labels))}`),
  );
  const unchecked = hiddenByFaults(report).map(({ requirement }) => requirement);
  const isAnyChecked = report.checks.some(({ status }) => status !== 'not-checked');
  const sections = [
    [
      ...(command.length > 0
        ? [`${labels.command}: ${printable(command.map(shellWord).join(' '))}`]
        : []),
      `${labels.seed}: ${report.seed}`,
      `${labels.mark}: ${markOf(report)}`,
    ].join('\n'),
    ...report.adjustments.map(
      (it) => `${labels.fromTeacher}: ${printableLines(describeAdjustment(it, language))}`,
    ),
    ...failures,
    ...report.notes.map((note) => `${labels.note}: ${printableLines(note)}`),
    ...(unchecked.length > 0
      ? [`${labels.notChecked}: ${labels.whyNotChecked}\n${wrap(unchecked)}`]
      : []),
    ...report.transcripts.map(({ title, text }) => `${title}:\n${indent(printableLines(text))}`),
    ...(isAnyChecked ? [report.checks.map(row).join('\n')] : []),
    [...(report.passed ? [] : [standingOf(report)]), summaryOf(report)].join('\n'),
  ];
  return `${sections.join('\n\n')}\n`;
}

export function describeFailure(failure: Counterexample, labels: Labels): string {
  const { problem, savedBy } = failure;
  const errors = errorLinesOf(failure);
  const pairs = compare(failure, labels);
  const width = Math.max(labels.expected.length, ...pairs.map(({ wanted }) => wanted.length));
  return [
    printable(problem),
    ...(savedBy ? [...describeInput(savedBy, labels), labels.thenLoad] : []),
    ...describeInput(failure, labels),
    ...[{ wanted: labels.expected, got: labels.actual, isAlike: true }, ...pairs].map(
      ({ wanted, got, isAlike }) =>
        `${wanted.padEnd(width)} ${isAlike ? '│' : '≠'} ${got}`.trimEnd(),
    ),
    ...(errors.length > 0 ? [`${labels.standardError}:\n${indent(errors.join('\n'))}`] : []),
  ].join('\n');
}

function describeInput(input: Input, labels: Labels): string[] {
  const { options, calls } = input;
  const steps = stepsOf(input);
  return [
    ...(options.length > 0 ? [`${labels.options}: ${printable(options.join(' '))}`] : []),
    `${calls ? labels.calls : labels.typed}:${steps.length > 0 ? `\n${wrap(steps)}` : ` ${labels.nothingYet}`}`,
  ];
}

/** As it would be typed at a POSIX shell. */
export function shellWord(word: string): string {
  return /^[\p{L}\p{N}_.,:=@%+/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}

/** Several words to a row, indented. */
function wrap(words: readonly string[]): string {
  const rows: string[] = [];
  for (const word of words) {
    const last = rows.at(-1);
    if (last && last.length + word.length < WIDTH) rows[rows.length - 1] = `${last} ${word}`;
    else rows.push(word);
  }
  return indent(rows.join('\n'));
}

import { diffArrays } from 'diff';
import { ANY_LINES, type Counterexample, type Input } from '../findings.ts';
import { type Check, countedWith, markOf, type Report, summaryOf } from '../report.ts';
import { type Labels, WORDS } from '../words/words.ts';
import { printable, visible } from './visible.ts';

const MAX_LINES = 50;
const WIDTH = 90;

/** What a student must act on comes first, and the table of all requirements last. */
export function makeText(report: Report): string {
  const { labels } = WORDS[report.language];
  const statusWidth = labels.statuses['not-checked'].length + 1;
  const row = ({ status, waived, requirement, title }: Check): string =>
    `${(waived ? labels.waived : labels.statuses[status]).padEnd(statusWidth)} ${requirement.padEnd(21)} ${title}`;
  const failures = countedWith(report, 'failed').flatMap(({ requirement, title, failures }) =>
    failures.map((it) => `${requirement}: ${title}\n${indent(describeFailure(it, labels))}`),
  );
  // Why a submission could not be run is both its failure and, for the class's table, a note.
  const notes = report.notes.filter((note) => !failures.some((text) => text.endsWith(note)));
  const unchecked = countedWith(report, 'not-checked').map(({ requirement }) => requirement);
  const sections = [
    [
      `${labels.command}: ${printable(report.command.map(shellWord).join(' '))}`,
      `${labels.seed}: ${report.seed}`,
      `${labels.mark}: ${markOf(report)}`,
    ].join('\n'),
    ...failures,
    ...notes.map((note) => `${labels.note}: ${printable(note)}`),
    ...(unchecked.length > 0
      ? [`${labels.notChecked}: ${labels.whyNotChecked}\n${wrap(unchecked)}`]
      : []),
    ...report.transcripts.map(
      ({ title, text }) => `${title}:\n${indent(linesOf(text).map(printable).join('\n'))}`,
    ),
    report.checks.map(row).join('\n'),
    summaryOf(report),
  ];
  return `${sections.join('\n\n')}\n`;
}

export function describeFailure(failure: Counterexample, labels: Labels): string {
  const { problem, savedBy, expected, actual, stderr } = failure;
  const errors = cut(linesOf(stderr.replaceAll('\t', '  ')).map(printable));
  // A submission that could not be opened was never run.
  if (expected === labels.itStarts) return printable(problem);
  return [
    printable(problem),
    ...(savedBy ? [describeInput(savedBy, labels), labels.thenLoad] : []),
    describeInput(failure, labels),
    sideBySide(expected, actual, labels),
    ...(errors.length > 0 ? [`${labels.standardError}:\n${indent(errors.join('\n'))}`] : []),
  ].join('\n');
}

function describeInput({ options, typed, calls }: Input, labels: Labels): string {
  if (calls) return `${labels.calls}:\n${wrap(calls.map((call) => `${printable(call)};`))}`;
  const lines = typed.map((line) => `${visible(line)}⏎`);
  const keys = lines.length === 0 ? ` ${labels.nothingYet}` : `\n${wrap(lines)}`;
  const start = options.length > 0 ? `${labels.options}: ${printable(options.join(' '))}\n` : '';
  return `${start}${labels.typed}:${keys}`;
}

function sideBySide(expected: string, actual: string, labels: Labels): string {
  // Words in brackets describe the output, where the brief does not dictate it.
  const left = linesOf(expected).map((line) =>
    line.startsWith('(') ? printable(line) : visible(line),
  );
  const right = actual === '' ? [labels.nothing] : linesOf(actual).map(visible);
  const width = Math.max(labels.expected.length, ...left.map(({ length }) => length));
  const row = (wanted = '', got = '', isAlike = false): string =>
    `${wanted.padEnd(width)} ${isAlike ? '│' : '≠'} ${got}`.trimEnd();
  const rows =
    left[0] === ANY_LINES
      ? [...right.map((got, at) => row(at === 0 ? ANY_LINES : '', got, true)), row(left[1])]
      : align(left, right).map(([wanted, got]) => row(wanted, got, wanted === got));
  return [`${labels.expected.padEnd(width)} │ ${labels.actual}`, ...cut(rows)].join('\n');
}

/** Pairs equal lines, and between them those that differ. An extra line has no partner. */
function align(left: string[], right: string[]): (string | undefined)[][] {
  const rows: (string | undefined)[][] = [];
  let [nextLeft, nextRight] = [0, 0];
  for (const { value, added, removed } of diffArrays(left, right)) {
    if (!added && !removed) nextLeft = nextRight = rows.length;
    for (const line of value) {
      if (!added) rows[nextLeft] = [line, rows[nextLeft++]?.[1]];
      if (!removed) rows[nextRight] = [rows[nextRight++]?.[0], line];
    }
  }
  return rows;
}

/** As it would be typed at a POSIX shell. */
function shellWord(word: string): string {
  return /^[\p{L}\p{N}_.,:=@%+/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

function cut(lines: string[]): string[] {
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), '…'] : lines;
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

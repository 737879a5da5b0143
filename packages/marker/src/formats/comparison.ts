import { diffArrays } from 'diff';
import { ANY_LINES, type Counterexample, type Input } from '../findings.ts';
import type { Labels } from '../words/words.ts';
import { linesOf, printable, visible } from './visible.ts';

const MAX_LINES = 50;

/** A line of the expected output beside one of the actual. */
export interface LinePair {
  readonly wanted: string;
  readonly got: string;
  readonly isAlike: boolean;
}

export function compare(failure: Counterexample, labels: Labels): LinePair[] {
  const { expected, actual, isWholeAnswer } = failure;
  // Words in brackets describe the output, where the brief does not dictate it.
  const left = linesOf(expected).map((line) =>
    line.startsWith('(') ? printable(line) : visible(line),
  );
  const right = actual === '' ? [labels.nothing] : linesOf(actual).map(visible);
  const pair = (wanted = '', got = '', isAlike = false): LinePair => ({ wanted, got, isAlike });
  const ellipsis = pair('…', '…', true);
  if (left[0] === ANY_LINES) {
    const before = right.map((got, at) => pair(at === 0 ? ANY_LINES : '', got, true));
    return cut([...before, pair(left[1])], ellipsis);
  }
  // If something is missing from a whole answer, that is the fault, and its other lines may be right.
  const isMissing = isWholeAnswer && actual !== '' && left.some((line) => !right.includes(line));
  const pairs = isMissing
    ? diffArrays(right, left).flatMap(({ value, added, removed }) =>
        value.map((line) => (added ? pair(line) : pair(removed ? '' : line, line, true))),
      )
    : align(left, right).map(([wanted, got]) => pair(wanted, got, wanted === got));
  return cut(pairs, ellipsis);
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

/** What was typed or called, step by step. */
export function stepsOf({ typed, calls }: Input): string[] {
  return calls?.map((call) => `${printable(call)};`) ?? typed.map((line) => `${visible(line)}⏎`);
}

export function errorLinesOf({ stderr }: Counterexample): string[] {
  return cut(linesOf(stderr.replaceAll('\t', '  ')).map(printable), '…');
}

function cut<T>(lines: T[], ellipsis: T): T[] {
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), ellipsis] : lines;
}

// A module's host gets a chart for every shot. As plain JSON, writing and reading it would cost more
// than refereeing the shot, so its two long lists travel as numbers.
import { type Chart, coordinateOf, indexOf, type Mark, type ShotResult } from '@battleship/engine';
import type { Question, ShotQuestion } from './protocol.ts';

interface PackedChart extends Omit<Chart, 'marks' | 'shots'> {
  readonly marks: readonly number[];
  /** Each is four times its cell's index, plus its result. */
  readonly shots: readonly number[];
}

type PackedQuestion =
  Exclude<Question, ShotQuestion> | (Omit<ShotQuestion, 'chart'> & { readonly chart: PackedChart });

const MARKS: readonly Mark[] = ['unknown', 'miss', 'hit', 'sunk'];

export function pack(question: Question): PackedQuestion {
  if (question.type) return question;
  const { chart } = question;
  const marks = chart.marks.map((mark) => MARKS.indexOf(mark));
  const shots = chart.shots.map(
    ({ at, result }) => 4 * indexOf(chart.rules, at) + MARKS.indexOf(result),
  );
  return { ...question, chart: { ...chart, marks, shots } };
}

export function unpack(question: PackedQuestion): Question {
  if (question.type) return question;
  const { chart } = question;
  const marks = chart.marks.map((mark) => MARKS[mark] as Mark);
  const shots = chart.shots.map((shot) => ({
    at: coordinateOf(chart.rules, Math.floor(shot / 4)),
    result: MARKS[shot % 4] as ShotResult,
  }));
  return { ...question, chart: { ...chart, marks, shots } };
}

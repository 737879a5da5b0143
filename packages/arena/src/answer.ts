import { inspect } from 'node:util';
import type { Chart, Coordinate } from '@battleship/engine';
import type { Fault } from './conditions.ts';

/** What a shooter is told before each turn. A command gets exactly this, as one line of JSON. */
export interface Question {
  readonly seed: number;
  readonly chart: Chart;
}

export type Answer =
  | { readonly shot: Coordinate; readonly ms: number; readonly fault?: undefined }
  | { readonly fault: Fault };

const MAX_DETAIL = 200;

/** Takes the cell from whatever an outside shooter gave, and nothing else. */
export function answerOf(value: unknown, ms: number): Answer {
  if (!isCell(value)) return { fault: { code: 'not-a-cell', detail: detailOf(value) } };
  return { shot: { row: value.row, column: value.column }, ms };
}

function isCell(value: unknown): value is Coordinate {
  const { row, column } = Object(value) as Partial<Coordinate>;
  return Number.isInteger(row) && Number.isInteger(column);
}

export function detailOf(value: unknown): string {
  const text = value instanceof Error ? String(value) : inspect(value, { breakLength: Infinity });
  return text.slice(0, MAX_DETAIL);
}

import { inspect } from 'node:util';
import type { Chart, Coordinate } from '@battleship/engine';
import type { Fault } from './conditions.ts';

/** What a shooter is told before each turn. A command gets exactly this, as one line of JSON. */
export interface Question {
  readonly seed: number;
  readonly chart: Chart;
  /** Under salvo, how many cells to call. */
  readonly count?: number;
}

export type Answer =
  | { readonly cells: readonly Coordinate[]; readonly ms: number; readonly fault?: undefined }
  | { readonly fault: Fault };

const MAX_DETAIL = 200;

/** Takes the cells from whatever an outside shooter gave: one cell, or a list of as many as are due. */
export function answerOf(value: unknown, { count }: Question, ms: number): Answer {
  const cells: unknown[] = Array.isArray(value) ? [...value] : [value];
  if (cells.length === (count ?? 1) && cells.every(isCell)) {
    return { cells: cells.map(({ row, column }) => ({ row, column })), ms };
  }
  if (count === undefined) return { fault: { code: 'not-a-cell', detail: detailOf(value) } };
  const detail = `${count} cells were due, and it gave ${detailOf(value)}`;
  return { fault: { code: 'not-a-salvo', detail } };
}

function isCell(value: unknown): value is Coordinate {
  const { row, column } = Object(value) as Partial<Coordinate>;
  return Number.isInteger(row) && Number.isInteger(column);
}

export function detailOf(value: unknown): string {
  const text = value instanceof Error ? String(value) : inspect(value, { breakLength: Infinity });
  return text.slice(0, MAX_DETAIL);
}

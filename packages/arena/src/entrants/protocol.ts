import { inspect } from 'node:util';
import type { Chart, Coordinate, Rules, Ship, Shot, View } from '@battleship/engine';

export interface ShotQuestion {
  readonly type?: undefined;
  readonly seed: number;
  readonly chart: Chart;
  /** Under salvo, how many cells to call. */
  readonly count?: number;
  /** The enemy's shots since the last question, where there is an enemy. */
  readonly incoming?: readonly Shot[];
}

/** What an entrant is asked. A command that greets gets exactly this, as one line of JSON. */
export type Question =
  | ShotQuestion
  | { readonly type: 'hide'; readonly seed: number; readonly rules: Rules }
  | { readonly type: 'end'; readonly won: boolean; readonly view: View };

export type Answer =
  | {
      /** Where it fires. */
      readonly cells?: readonly Coordinate[];
      /** Where it hides, unless it leaves that to chance. */
      readonly ships?: readonly Ship[];
      readonly ms: number;
      readonly fault?: undefined;
    }
  | { readonly fault: Fault };

/** What an entrant did wrong. */
export interface Fault {
  readonly code:
    | 'cannot-load'
    | 'threw'
    | 'hung'
    | 'crashed'
    | 'not-a-cell'
    | 'not-a-salvo'
    | 'not-a-fleet'
    | 'off-board'
    | 'repeated'
    | 'illegal-fleet'
    | 'broke-off'
    | 'peeked';
  /** The error, the move or the time limit, in one short line. */
  readonly detail: string;
  /** Where in its own code it went wrong, or the last that it printed. */
  readonly trace?: string;
}

export interface FaultInGame extends Fault {
  /** Counted from 0. */
  readonly game: number;
}

const MAX_DETAIL = 200;
export const MAX_TRACE = 4000;

/** Takes what the question asked for from whatever an outside entrant gave. */
export function answerOf(value: unknown, question: Question, ms: number): Answer {
  if (question.type === undefined) return shotAnswerOf(value, question, ms);
  if (question.type === 'end' || value === null || value === undefined) return { ms };
  if (!Array.isArray(value) || ![...value].every(isShip)) {
    return { fault: { code: 'not-a-fleet', detail: detailOf(value) } };
  }
  const ships = value.map(({ row, column, rows, columns }) => ({ row, column, rows, columns }));
  return { ships, ms };
}

/** One cell, or a list of as many as are due. */
function shotAnswerOf(value: unknown, { count }: ShotQuestion, ms: number): Answer {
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

function isShip(value: unknown): value is Ship {
  const { rows, columns } = Object(value) as Partial<Ship>;
  return isCell(value) && Number.isInteger(rows) && Number.isInteger(columns);
}

/** The fault of firing at `cells`, which the engine refused with this code. */
export function shotFault(refusal: string, cells: readonly Coordinate[]): Fault {
  const code = refusal === 'shot-off-board' ? 'off-board' : 'repeated';
  return { code, detail: cells.map(detailOf).join(', ') };
}

export function fleetFault(refusal: string): Fault {
  return { code: 'illegal-fleet', detail: refusal.replaceAll('-', ' ') };
}

/** After these an entrant is still in step with its questions, and can play the next game. */
const PASSING_FAULTS: readonly Fault['code'][] = [
  'off-board',
  'repeated',
  'illegal-fleet',
  'broke-off',
];

export function costOf({ code }: Fault): 'game' | 'match' {
  return PASSING_FAULTS.includes(code) ? 'game' : 'match';
}

export function detailOf(value: unknown): string {
  const text = value instanceof Error ? String(value) : inspect(value, { breakLength: Infinity });
  return text.slice(0, MAX_DETAIL);
}

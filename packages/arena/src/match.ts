import type { Level, Rules } from '@battleship/engine';
import type { Habit } from './habits.ts';
import type { Timing } from './timing.ts';

/** One of our levels, or the URL of a module whose default export shoots. */
export type Entrant = { readonly name: string } & (
  | { readonly level: Level }
  | { readonly module: string }
);

/** Everything that the results depend on. */
export interface Match {
  readonly rules: Rules;
  readonly habit: Habit;
  readonly games: number;
  readonly seed: number;
}

/** A run of games for one entrant: from `first`, up to but not including `end`. */
export interface Heat {
  readonly entrant: Entrant;
  readonly first: number;
  readonly end: number;
}

/** What put an entrant out of the match. Games count from 0. */
export interface Fault {
  readonly code:
    | 'cannot-load'
    | 'threw'
    | 'hung'
    | 'crashed'
    | 'not-a-cell'
    | 'off-board'
    | 'repeated';
  readonly game: number;
  /** The error, the shot or the time limit. */
  readonly detail: string;
}

export type HeatResult =
  | { readonly shots: readonly number[]; readonly timing: Timing; readonly fault?: undefined }
  | { readonly fault: Fault };

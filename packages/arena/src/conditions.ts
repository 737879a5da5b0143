import type { Level, Rules } from '@battleship/engine';
import type { HabitName } from './habits.ts';

/** Everything besides the shooter that the results depend on. */
export interface Conditions {
  readonly rules: Rules;
  readonly habit: HabitName;
  readonly games: number;
  readonly seed: number;
}

/** The URL of a module whose default export shoots, or a shell command that answers in JSON. */
export type OutsideShooter = { readonly module: string } | { readonly command: string };

export type Shooter = { readonly name: string } & ({ readonly level: Level } | OutsideShooter);

/** What puts a shooter out. */
export interface Fault {
  readonly code:
    | 'cannot-load'
    | 'threw'
    | 'hung'
    | 'crashed'
    | 'not-a-cell'
    | 'not-a-salvo'
    | 'off-board'
    | 'repeated';
  /** The error, the shot or the time limit, in one short line. */
  readonly detail: string;
  /** Where in its own code a module went wrong. */
  readonly trace?: string;
}

export interface FaultInGame extends Fault {
  /** Counted from 0. */
  readonly game: number;
}

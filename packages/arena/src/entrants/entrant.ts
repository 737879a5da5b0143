import type { Coordinate, Level, Ship } from '@battleship/engine';
import type { Program } from '@battleship/programs';
import type { Answer, Fault, Question } from './protocol.ts';

export interface CommandEntrant {
  /** A line for the shell, or a program that needs none. */
  readonly command: string | Program;
  /** Whether it greets, and so hides a fleet and hears its enemy. The arena does not find out. */
  readonly greets?: boolean;
  /** The seconds that it gets for its first line, beyond the time limit. */
  readonly startSeconds?: number;
}

/** The shots at one fleet, in order. If they do not sink it, `problem` says why there are no more. */
export interface Hunt {
  readonly shots: readonly Coordinate[];
  readonly problem?: string | undefined;
}

/** A program that referees its own game. It is given the fleet, and fires until that is sunk. */
export type Hunter = (ships: readonly Ship[]) => Promise<Hunt>;

/** Whatever plays in the arena or a contest. `module` is a URL. */
export type Entrant = { readonly name: string } & (
  | { readonly level: Level }
  | { readonly module: string }
  | CommandEntrant
  | { readonly hunter: Hunter }
  /** One that could not be made ready, such as a program that does not compile. */
  | { readonly fault: Fault }
);

/** An entrant while it runs. It takes one question at a time, and none after a fault. */
export interface Respondent {
  readonly name: string;
  ask(question: Question): Promise<Answer>;
  /** Only a hunter has this. It is told the enemy's fleet before its first shot. */
  aimAt?(ships: readonly Ship[]): void;
  /** One that is at fault gets no time to save what it has learnt. */
  stop(isAtFault?: boolean): Promise<void>;
}

export interface Hosting {
  /** The script that calls `serveLevel`, and the one that calls `hostModule` with its argument. */
  readonly scripts: Readonly<Record<'level' | 'module', string>>;
  /** The seconds that a module or command may take over an answer, and to end after the last. */
  readonly timeout: number;
  /** Gets whatever it writes besides its answers. Without this, the end of that is a fault's trace. */
  readonly onOutput?: ((chunk: Uint8Array) => void) | undefined;
  /** Is told the name of one that did not end in time after its last answer. */
  readonly onKilled: (name: string) => void;
}

import type { Level } from '@battleship/engine';
import type { Program } from '@battleship/programs';
import type { Answer, Fault, Question } from './protocol.ts';

export interface CommandEntrant {
  /** A line for the shell, or a program that needs none. */
  readonly command: string | Program;
  /** Where it runs, unless it is confined. The default is where this process does. */
  readonly folder?: string | undefined;
  /** Whether it greets, and so hides a fleet and hears its enemy. The arena does not find out. */
  readonly greets?: boolean;
  /** The seconds that it gets for its first line, beyond the time limit. */
  readonly startSeconds?: number;
}

/** Whatever plays in the arena or a contest. `module` is a URL. */
export type Entrant = { readonly name: string } & (
  | { readonly level: Level }
  | { readonly module: string }
  | CommandEntrant
  /** One that could not be made ready, such as a program that does not compile. */
  | { readonly fault: Fault }
);

/** An entrant while it runs. It takes one question at a time, and none after a fault. */
export interface Respondent {
  readonly name: string;
  ask(question: Question): Promise<Answer>;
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

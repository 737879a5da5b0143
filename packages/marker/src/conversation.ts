import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type Exit,
  type Launched,
  type Launcher,
  type RunFolder,
  Stopwatch,
} from '@battleship/programs';

/** Characters in one answer, both streams together. A turn on 20×20 takes about 1,000. */
export const OUTPUT_CAP = 250_000;

/** A whole run may take this many times the limit for one answer. */
const ANSWERS_PER_RUN = 30;

/** The quiet that is taken for the end of an answer, as a share of the time limit for one. */
const PAUSE = {
  /** The program is blocked on its input, but has printed nothing since the last line. */
  blocked: 0.005,
  // The rest are for systems that do not show whether it is blocked.
  prompted: 0.002,
  unprompted: 0.02,
  silent: 0.2,
};

/** A program blocks a moment after its last output, so for that moment we look this often. */
const LOOK_MS = 2;

/** What a program has printed on its two streams. */
export interface Printed {
  readonly stdout: string;
  readonly stderr: string;
}

/**
 * One running program, as a person at the keyboard meets it. Each brief has its own way to tell
 * that an answer is complete, and gives it to `until`.
 */
export class Conversation implements Printed {
  /** What it has printed since the last `take`. */
  stdout = '';
  stderr = '';
  exit: Exit | undefined;
  /** The time limit for one answer. */
  readonly seconds: number;
  readonly #stopwatch = new Stopwatch();
  #child: Launched | undefined;
  #lastActive = 0;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  async start(launch: Launcher, options: readonly string[], folder?: RunFolder): Promise<void> {
    const hear = (stream: keyof Printed) => (text: string) => {
      if (!this.isFlooded) this[stream] += text;
      this.#lastActive = this.#stopwatch.seconds;
      this.#stopwatch.wake();
    };
    this.#child = await launch(
      options,
      {
        stdout: hear('stdout'),
        stderr: hear('stderr'),
        exit: (exit) => {
          this.exit = exit;
          this.#stopwatch.wake();
        },
      },
      folder,
    );
  }

  get isFlooded(): boolean {
    return this.stdout.length + this.stderr.length > OUTPUT_CAP;
  }

  /** Whether the whole run has used up its time. */
  get isOvertime(): boolean {
    return this.#stopwatch.seconds > this.seconds * ANSWERS_PER_RUN;
  }

  /** All the waits of the run together, in seconds. */
  get elapsed(): number {
    return this.#stopwatch.seconds;
  }

  /** Whether it is blocked on its input. Not every system shows that. */
  get isBlocked(): boolean | undefined {
    return this.#child?.isBlocked?.();
  }

  type(line: string): void {
    this.#lastActive = this.#stopwatch.seconds;
    this.#child?.write(`${line}\n`);
  }

  /** Waits until `isDone`, or the program ends or floods. Gives false if the time runs out first. */
  until(isDone: () => unknown, seconds = this.seconds): Promise<boolean> {
    return this.#stopwatch.wait(seconds, () => Boolean(this.exit || this.isFlooded || isDone()));
  }

  /** Waits until it wants a line, for a brief with no fixed prompt. `isPrompted` is only a hint. */
  async untilWaiting(seconds: number, isPrompted = (): boolean => false): Promise<boolean> {
    const quiet = (): number => (this.elapsed - this.#lastActive) / this.seconds;
    const isWaiting = (): boolean => {
      const { isBlocked } = this;
      const isSilent = this.stdout + this.stderr === '';
      if (isBlocked !== undefined) return isBlocked && (!isSilent || quiet() >= PAUSE.blocked);
      if (isSilent) return quiet() >= PAUSE.silent;
      return quiet() >= (isPrompted() ? PAUSE.prompted : PAUSE.unprompted);
    };
    const looking = setInterval(() => quiet() < PAUSE.prompted && this.#stopwatch.wake(), LOOK_MS);
    return this.until(isWaiting, seconds).finally(() => clearInterval(looking));
  }

  /** Gives what it has printed, and forgets it. */
  async take(): Promise<Printed> {
    // Two turns of the event loop include a poll, which collects what is in the other pipe.
    await nextTurn();
    await nextTurn();
    const { stdout, stderr } = this;
    this.stdout = '';
    this.stderr = '';
    return { stdout, stderr };
  }

  async close(): Promise<void> {
    await this.#child?.kill();
  }
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Exit, type Launched, type Launcher, Stopwatch } from '@battleship/programs';

/** Characters in one answer, both streams together. A turn on 20×20 takes about 1,000. */
export const OUTPUT_CAP = 250_000;

/** A whole run may take this many times the limit for one answer. */
const ANSWERS_PER_RUN = 30;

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

  async start(launch: Launcher, options: readonly string[], folder: string): Promise<void> {
    const hear = (stream: keyof Printed) => (text: string) => {
      if (!this.isFlooded) this[stream] += text;
      this.#lastActive = this.#stopwatch.seconds;
      this.#stopwatch.wake();
    };
    this.#child = await launch(options, folder, {
      stdout: hear('stdout'),
      stderr: hear('stderr'),
      exit: (exit) => {
        this.exit = exit;
        this.#stopwatch.wake();
      },
    });
  }

  get isFlooded(): boolean {
    return this.stdout.length + this.stderr.length > OUTPUT_CAP;
  }

  /** Whether the whole run has used up its time. */
  get isOvertime(): boolean {
    return this.#stopwatch.seconds > this.seconds * ANSWERS_PER_RUN;
  }

  /** Seconds since it last printed, or was given a line. */
  get quiet(): number {
    return this.#stopwatch.seconds - this.#lastActive;
  }

  type(line: string): void {
    this.#lastActive = this.#stopwatch.seconds;
    this.#child?.write(`${line}\n`);
  }

  /** Waits until `isDone`, or the program ends or floods. Gives false if the time runs out first. */
  until(isDone: () => unknown, seconds = this.seconds): Promise<boolean> {
    return this.#stopwatch.wait(seconds, () => Boolean(this.exit || this.isFlooded || isDone()));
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

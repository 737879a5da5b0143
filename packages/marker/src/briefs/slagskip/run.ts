import { stripVTControlCharacters } from 'node:util';
import { type Exit, type Launched, type Launcher, Stopwatch } from '@battleship/programs';
import { ANSWERS_PER_RUN, OUTPUT_CAP } from '../../conversation.ts';

/** How many seconds of quiet show that a program has said all that it will. */
export const PAUSE = {
  /** While something that it should say is missing. */
  long: 2,
  /** Where it may or may not say more. */
  medium: 0.2,
  /** Once it has said what was expected. */
  short: 0.03,
};

/** One running program. The brief has no prompt, so the caller says what it is waiting for. */
export class Run {
  readonly typed: string[] = [];
  /** Standard error since the last typed line. */
  stderr = '';
  exit: Exit | undefined;
  readonly #seconds: number;
  readonly #stopwatch = new Stopwatch();
  #child: Launched | undefined;
  #stdout = '';
  #lastHeard = Number.POSITIVE_INFINITY;

  /** Gives `script` the started program, and ends it afterwards. `seconds` is for one answer. */
  static async of<T>(
    launch: Launcher,
    folder: string,
    seconds: number,
    script: (run: Run) => Promise<T>,
  ): Promise<T> {
    const run = new Run(seconds);
    const hear = (keep: () => void): void => {
      if (!run.isFlooded) keep();
      run.#lastHeard = run.#stopwatch.seconds;
      run.#stopwatch.wake();
    };
    run.#child = await launch([], folder, {
      stdout: (text) => hear(() => (run.#stdout += text)),
      stderr: (text) => hear(() => (run.stderr += text)),
      exit: (exit) => {
        run.exit = exit;
        run.#stopwatch.wake();
      },
    });
    try {
      return await script(run);
    } finally {
      await run.#child.kill();
    }
  }

  private constructor(seconds: number) {
    this.#seconds = seconds;
  }

  /** What it has printed and the caller has not yet taken. */
  get output(): string {
    return stripVTControlCharacters(this.#stdout).replaceAll('\r', '');
  }

  get isFlooded(): boolean {
    return this.#stdout.length + this.stderr.length > OUTPUT_CAP;
  }

  take(length = this.output.length): string {
    const { output } = this;
    this.#stdout = output.slice(length);
    return output.slice(0, length);
  }

  type(line: string): void {
    this.typed.push(line);
    this.stderr = '';
    this.#lastHeard = Number.POSITIVE_INFINITY;
    this.#child?.write(`${line}\n`);
  }

  /**
   * Until `look` finds something in the output, which is then given. It also ends with the program,
   * with the time limit, or once an answer has begun and then paused for so many seconds.
   */
  async until<T>(look: (output: string) => T, pause = this.#seconds): Promise<T> {
    const stopwatch = this.#stopwatch;
    const left = Math.min(this.#seconds, ANSWERS_PER_RUN * this.#seconds - stopwatch.seconds);
    const hasPaused = (): boolean => stopwatch.seconds - this.#lastHeard >= pause;
    await stopwatch.wait(
      left,
      () => this.exit || this.isFlooded || hasPaused() || look(this.output),
    );
    return look(this.output);
  }

  /** Lets it finish what it is saying. */
  async settle(pause: number): Promise<void> {
    await this.until(() => false, pause);
  }
}

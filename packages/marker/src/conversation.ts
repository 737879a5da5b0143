import { setImmediate as nextTurn } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { type Exit, type Launched, type Launcher, Stopwatch } from '@battleship/programs';

/** Characters in one answer, both streams together. A turn on 20×20 takes about 1,000. */
export const OUTPUT_CAP = 250_000;

/** A whole run may take this many times the limit for one answer. */
export const ANSWERS_PER_RUN = 30;

/** Characters at the end of an answer in which a prompt is looked for. */
const TAIL = 600;

export type Stop =
  | { readonly kind: 'prompt'; readonly prompt: string }
  | ({ readonly kind: 'exit' } & Exit)
  | { readonly kind: 'silence' | 'unprompted' | 'flood' | 'overtime' };

/** What the program printed, prompt included, and why the marker stopped reading. */
export interface ConsoleAnswer {
  readonly stdout: string;
  readonly stderr: string;
  readonly stop: Stop;
}

/** How a brief's programs show that they wait for a line. */
export interface Prompts {
  /** The prompt with which the output so far ends. */
  find(tail: string): string | undefined;
  /** The same once the time is up, when something like a prompt will do. */
  guess?(tail: string): string | undefined;
  /** A line that ends any program, and so tells one that waits unprompted from one that hangs. */
  readonly quit?: string;
}

/** One running program, as a person at the keyboard meets it. */
export class Conversation {
  readonly #prompts: Prompts;
  readonly #seconds: number;
  readonly #watch = new Stopwatch();
  #child: Launched | undefined;
  #stdout = '';
  #stderr = '';
  #exit: Exit | undefined;

  /** `seconds` is the limit for one answer. */
  constructor(prompts: Prompts, seconds: number) {
    this.#prompts = prompts;
    this.#seconds = seconds;
  }

  async start(
    launch: Launcher,
    options: readonly string[],
    folder: string,
  ): Promise<ConsoleAnswer> {
    this.#child = await launch(options, folder, {
      stdout: (text) => {
        if (!this.#isFlooded()) this.#stdout += text;
        this.#watch.wake();
      },
      stderr: (text) => {
        if (!this.#isFlooded()) this.#stderr += text;
        this.#watch.wake();
      },
      exit: (exit) => {
        this.#exit = exit;
        this.#watch.wake();
      },
    });
    return this.#read();
  }

  type(line: string): Promise<ConsoleAnswer> {
    this.#child?.write(`${line}\n`);
    return this.#read();
  }

  /** Standard error has a pipe of its own, so a message there may arrive after the prompt. */
  async lateErrors(): Promise<string> {
    await this.#watch.wait(this.#seconds / 10, () => this.#stderr.endsWith('\n'));
    return this.#stderr;
  }

  async close(): Promise<void> {
    await this.#child?.kill();
  }

  async #read(): Promise<ConsoleAnswer> {
    const stop = await this.#listen();
    // Two turns of the event loop include a poll, which collects what is in the other pipe.
    await nextTurn();
    await nextTurn();
    const answer = { stdout: this.#stdout, stderr: this.#stderr, stop };
    this.#stdout = '';
    this.#stderr = '';
    return answer;
  }

  async #listen(): Promise<Stop> {
    if (this.#watch.seconds > this.#seconds * ANSWERS_PER_RUN) return { kind: 'overtime' };
    const stop = await this.#watch.wait(this.#seconds, () => this.#stop());
    if (stop) return stop;

    // Only now is it sure that this is all of the prompt, and not the start of the right one.
    const prompt = this.#prompts.guess?.(this.#tail());
    if (prompt) return { kind: 'prompt', prompt };
    if (!this.#prompts.quit) return { kind: 'silence' };
    // A program that answers `quit` was waiting for a line, with its prompt missing or in a buffer.
    const shown = this.#stdout;
    this.#child?.write(`${this.#prompts.quit}\n`);
    const hasAnswered = await this.#watch.wait(this.#seconds / 2, () => this.#stop());
    this.#stdout = shown;
    return { kind: hasAnswered ? 'unprompted' : 'silence' };
  }

  #stop(): Stop | undefined {
    if (this.#isFlooded()) return { kind: 'flood' };
    if (this.#exit) return { kind: 'exit', ...this.#exit };
    const prompt = this.#prompts.find(this.#tail());
    return prompt ? { kind: 'prompt', prompt } : undefined;
  }

  #tail(): string {
    return stripVTControlCharacters(this.#stdout.slice(-TAIL));
  }

  #isFlooded(): boolean {
    return this.#stdout.length + this.#stderr.length > OUTPUT_CAP;
  }
}

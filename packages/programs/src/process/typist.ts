import { stripVTControlCharacters } from 'node:util';
import { Stopwatch } from './clock.ts';

/** How long an echo may take, in seconds. A program that has once shown none is not waited for so. */
const PATIENCE = { first: 0.5, unechoed: 0.02 };
/** More than this is no echo, so a flood is not held back. */
const MAX_HELD = 100_000;

/**
 * Types lines on a terminal as a person does: the text, and then Enter, which sends `\r`.
 * A program that reads raw keys, as prompt-sync does, sees Enter only if it comes by itself.
 * So Enter waits for the echo, which comes from the terminal or from the program and is left out.
 */
export class Typist {
  readonly #press: (keys: string) => void;
  readonly #show: (text: string) => void;
  readonly #stopwatch = new Stopwatch();
  #typing = Promise.resolve();
  #patience = PATIENCE.first;
  /** What has come since the text was typed, while its echo is awaited. */
  #held: string | undefined;
  #awaitsNewline = false;
  #hasStopped = false;
  #linesLeft = 0;

  constructor(press: (keys: string) => void, show: (text: string) => void) {
    this.#press = press;
    this.#show = show;
  }

  /** `text` is whole lines. */
  type(text: string): void {
    for (const line of text.split('\n').slice(0, -1)) {
      this.#linesLeft++;
      this.#typing = this.#typing.then(() => this.#typeLine(line)).finally(() => this.#linesLeft--);
    }
  }

  /** Whether every line has been typed, with its Enter. */
  get isIdle(): boolean {
    return this.#linesLeft === 0;
  }

  /** Takes what the terminal shows. */
  hear(text: string): void {
    let rest = text;
    if (this.#awaitsNewline) {
      // A line editor may move its cursor first.
      const end = text.indexOf('\n') + 1;
      const isEcho = /^[\r\n]*$/.test(stripVTControlCharacters(text.slice(0, end || undefined)));
      if (isEcho) rest = end > 0 ? text.slice(end) : '';
      this.#awaitsNewline = isEcho && end === 0;
    }
    if (this.#held === undefined) {
      if (rest) this.#show(rest);
      return;
    }
    this.#held += rest;
    if (this.#held.length > MAX_HELD) this.#release();
    this.#stopwatch.wake();
  }

  /** The program has ended, so nothing may be held back any longer. */
  stop(): void {
    this.#hasStopped = true;
    this.#release();
  }

  async #typeLine(line: string): Promise<void> {
    if (this.#hasStopped) return;
    this.#held = '';
    // Key by key where a character has several bytes, which a program's small reads would split.
    const keys = /\P{ASCII}/u.test(line) ? [...line] : [line];
    let typed = '';
    for (const key of keys.filter(Boolean)) {
      this.#press(key);
      typed += key;
      const isOver = (): boolean => this.#held === undefined || this.#hasEchoed(typed);
      const isEchoed = await this.#stopwatch.wait(this.#patience, isOver);
      this.#patience = isEchoed ? PATIENCE.first : PATIENCE.unechoed;
    }
    if (this.#hasEchoed(line)) this.#dropEcho(line);
    this.#release();
    this.#awaitsNewline = true;
    this.#press('\r');
  }

  #hasEchoed(text: string): boolean {
    const lastLine = this.#held?.slice(this.#held.lastIndexOf('\n') + 1);
    return lastLine !== undefined && stripVTControlCharacters(lastLine).includes(text);
  }

  #dropEcho(line: string): void {
    const held = this.#held ?? '';
    const start = held.lastIndexOf('\n') + 1;
    const lastLine = held.slice(start);
    // A line editor moves the cursor back and draws its prompt again, which is all echo too.
    const isRedrawn = stripVTControlCharacters(lastLine) !== lastLine || lastLine.includes('\r');
    this.#held = held.slice(0, start) + (isRedrawn ? '' : lastLine.replace(line, ''));
  }

  #release(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held) this.#show(held);
  }
}

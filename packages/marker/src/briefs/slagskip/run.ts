import { stripVTControlCharacters } from 'node:util';
import type { Exit } from '@battleship/programs';
import type { Conversation } from '../../conversation.ts';

/** How many seconds of quiet show that a program has said all that it will. */
export const PAUSE = {
  /** While something that it should say is missing. */
  long: 2,
  /** Where it may or may not say more. */
  medium: 0.2,
  /** Once it has said what was expected. */
  short: 0.03,
};

/** The brief has no prompt, so the caller says what it is waiting for. */
export class Run {
  readonly typed: string[] = [];
  readonly #conversation: Conversation;

  constructor(conversation: Conversation) {
    this.#conversation = conversation;
  }

  /** What it has printed and the caller has not yet taken. */
  get output(): string {
    return stripVTControlCharacters(this.#conversation.stdout).replaceAll('\r', '');
  }

  /** Standard error since the last typed line. */
  get stderr(): string {
    return this.#conversation.stderr;
  }

  get exit(): Exit | undefined {
    return this.#conversation.exit;
  }

  get isFlooded(): boolean {
    return this.#conversation.isFlooded;
  }

  take(length = this.output.length): string {
    const { output } = this;
    this.#conversation.stdout = output.slice(length);
    return output.slice(0, length);
  }

  type(line: string): void {
    this.typed.push(line);
    this.#conversation.stderr = '';
    this.#conversation.type(line);
  }

  /** Until `look` finds something in the output, or an answer has begun and then paused. */
  async until<T>(look: (output: string) => T, pause = Number.POSITIVE_INFINITY): Promise<T> {
    const conversation = this.#conversation;
    const hasPaused = (): boolean => this.output !== '' && conversation.quiet >= pause;
    await conversation.until(() => conversation.isOvertime || hasPaused() || look(this.output));
    return look(this.output);
  }

  /** Lets it finish what it is saying. */
  async settle(pause: number): Promise<void> {
    await this.#conversation.until(() => this.#conversation.quiet >= pause);
  }
}

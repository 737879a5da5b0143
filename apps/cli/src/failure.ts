import type { Language } from '@battleship/messages';
import { describeRefusal } from '@battleship/messages/refusals';
import { TERMINAL_WORDS, type TerminalWords } from '@battleship/messages/terminal';
import type { OnlineRefusal, OnlineResult } from '@battleship/online/refusal';
import { printError } from './io/output.ts';
import { abridged } from './io/text.ts';

/** The exit status for a bad option or an unreadable file. */
export const WRONG_USE = 2;

type Reason = OnlineRefusal | ((words: TerminalWords, language: Language) => string);

/** Something that the user can put right. It is put into words once the language is known. */
export class Failure extends Error {
  readonly #reason: Reason;
  readonly #subject: string | undefined;

  /** `subject` is the option or file at fault. */
  constructor(reason: Reason, subject?: string) {
    super();
    this.#reason = reason;
    this.#subject = subject;
    this.message = this.describe('en');
  }

  describe(language: Language): string {
    const reason =
      typeof this.#reason === 'function'
        ? this.#reason(TERMINAL_WORDS[language], language)
        : describeRefusal(language, this.#reason);
    return this.#subject === undefined ? reason : `${abridged(this.#subject)}: ${reason}`;
  }
}

export function orFail<T>(result: OnlineResult<T>, subject?: string): T {
  if (!result.ok) throw new Failure(result.refusal, subject);
  return result.value;
}

export function complain(message: string): void {
  printError(`battleship: ${message}`);
  process.exitCode = WRONG_USE;
}

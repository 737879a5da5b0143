import {
  DIALOGUE_WORDS,
  describeRefusal,
  type Language,
  type TerminalWords,
} from '@battleship/messages';
import type { OnlineRefusal, OnlineResult } from '@battleship/online/refusal';
import { printError } from './io/output.ts';
import { abridged } from './io/text.ts';

/** The exit status for a bad option or an unreadable file. */
export const WRONG_USE = 2;

type Complaint = OnlineRefusal | ((words: TerminalWords, language: Language) => string);

/** Something that the user can put right. It is put into words once the language is known. */
export class Failure extends Error {
  readonly #complaint: Complaint;
  readonly #subject: string | undefined;

  /** `subject` is the option or file at fault. */
  constructor(complaint: Complaint, subject?: string) {
    super();
    this.#complaint = complaint;
    this.#subject = subject;
    this.message = this.describe('en');
  }

  describe(language: Language): string {
    const reason =
      typeof this.#complaint === 'function'
        ? this.#complaint(DIALOGUE_WORDS[language].terminal, language)
        : describeRefusal(language, this.#complaint);
    return this.#subject === undefined ? reason : `${abridged(this.#subject)}: ${reason}`;
  }
}

export function orFail<T>(result: OnlineResult<T>, subject?: string): T {
  if (!result.ok) throw new Failure(result.refusal, subject);
  return result.value;
}

/** `message` may have several lines, such as a compiler's errors or the commands that cure a fault. */
export function complain(message: string): void {
  for (const line of `battleship: ${message}`.split('\n')) printError(line);
  process.exitCode = WRONG_USE;
}

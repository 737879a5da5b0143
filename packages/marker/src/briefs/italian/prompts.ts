import { stripVTControlCharacters } from 'node:util';
import type { Words } from '@battleship/assignment';
import { literal } from '@battleship/assignment/patterns';
import type { Exit } from '@battleship/programs';
import type { Conversation, Printed } from '../../conversation.ts';

export type Stop =
  | { readonly kind: 'prompt'; readonly prompt: string }
  | ({ readonly kind: 'exit' } & Exit)
  | { readonly kind: 'silence' | 'unprompted' | 'flood' | 'overtime' };

/** What the program printed, prompt included, and why the marker stopped reading. */
export interface ConsoleAnswer extends Printed {
  readonly stop: Stop;
}

export const PROMPTS = ['placePrompt', 'playPrompt'] as const;

export type PromptName = (typeof PROMPTS)[number];

/** Characters at the end of an answer in which a prompt is looked for. */
const TAIL = 600;

/** A program that is blocked on its input for this many seconds has printed all of its prompt. */
const SETTLING = 0.2;

/** A pattern's source for a prompt without its closing signs, such as `play` for `play> `. */
export function stemOf(prompt: string): string {
  return literal(prompt.replace(/[^\p{L}\p{N}]+$/u, '') || prompt.trim());
}

/** How one program shows that it waits. An odd way that it has shown once is known the next time. */
export class Prompts {
  /** A line that ends any program, and so tells one that waits unprompted from one that hangs. */
  readonly quit: string;
  readonly #onOwnLine: RegExp;
  readonly #afterText: RegExp;
  readonly #near: RegExp;
  readonly #seen = new Set<string>();
  #followsText = false;

  constructor(words: Words) {
    const prompts = PROMPTS.map((name) => words[name]);
    const exact = `(?:${prompts.map(literal).join('|')})(?=(?:\\r?\\n)*$)`;
    const byStem = ` *(?:${prompts.map(stemOf).join('|')})(?!\\p{L}).{0,40}`;
    this.quit = words.quit;
    // A line that is printed in pieces may hold a short prompt, such as `: `, in its middle.
    this.#onOwnLine = new RegExp(`(?<=^|[\\r\\n])${exact}`, 'u');
    this.#afterText = new RegExp(exact, 'u');
    this.#near = new RegExp(`(?<=^|\\n)(?:(?:.{0,40}> *|${byStem})(?=\\s*$)|.{0,80}[:?] *$)`, 'iu');
  }

  /** The prompt with which the output so far ends. */
  find(tail: string): string | undefined {
    const exact = (this.#followsText ? this.#afterText : this.#onOwnLine).exec(tail)?.[0];
    if (exact || this.#seen.size === 0) return exact;
    const near = this.#near.exec(tail)?.[0];
    return near && this.#seen.has(near) ? near : undefined;
  }

  /** Whether `guess` would find one. */
  resembles(tail: string): boolean {
    return this.#afterText.test(tail) || this.#near.test(tail);
  }

  /** The same as `find` once the program is surely waiting, when something like a prompt will do. */
  guess(tail: string): string | undefined {
    const near = this.#near.exec(tail)?.[0];
    if (this.#afterText.test(tail)) this.#followsText = true;
    else if (near) this.#seen.add(near);
    return this.find(tail);
  }
}

/** Reads what the program prints, up to its next prompt. */
export async function readAnswer(
  conversation: Conversation,
  prompts: Prompts,
  seconds: number,
): Promise<ConsoleAnswer> {
  const tail = (): string => stripVTControlCharacters(conversation.stdout.slice(-TAIL));
  const hasPrompted = (): boolean => prompts.find(tail()) !== undefined;
  const answer = async (stop: Stop): Promise<ConsoleAnswer> => ({
    ...(await conversation.take()),
    stop,
  });

  if (conversation.isOvertime) return answer({ kind: 'overtime' });
  let lastBusy = conversation.elapsed;
  const waitsAtWrongPrompt = (): boolean => {
    if (!prompts.resembles(tail()) || !conversation.isBlocked) lastBusy = conversation.elapsed;
    return conversation.elapsed - lastBusy >= SETTLING;
  };
  await conversation.until(() => hasPrompted() || waitsAtWrongPrompt(), seconds);
  if (conversation.isFlooded) return answer({ kind: 'flood' });
  if (conversation.exit) return answer({ kind: 'exit', ...conversation.exit });
  // Only now is a wrong prompt surely whole, and not the start of the right one.
  const prompt = prompts.find(tail()) ?? prompts.guess(tail());
  if (prompt) return answer({ kind: 'prompt', prompt });

  // A program that answers `quit` was waiting for a line, with its prompt missing or in a buffer.
  const { stdout } = conversation;
  conversation.type(prompts.quit);
  const hasAnswered = await conversation.until(hasPrompted, seconds / 2);
  return { ...(await answer({ kind: hasAnswered ? 'unprompted' : 'silence' })), stdout };
}

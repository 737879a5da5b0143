import { stripVTControlCharacters } from 'node:util';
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

/** How a program shows that it waits for a line. */
export interface Prompts {
  /** The prompt with which the output so far ends. */
  find(tail: string): string | undefined;
  /** The same once the time is up, when something like a prompt will do. */
  guess(tail: string): string | undefined;
  /** A line that ends any program, and so tells one that waits unprompted from one that hangs. */
  readonly quit: string;
}

/** Characters at the end of an answer in which a prompt is looked for. */
const TAIL = 600;

const PROMPT = /(?:posiziona|gioca)> (?=(?:\r?\n)*$)/;
const NEAR_PROMPT = /(?<=^|\n)(?:.{0,40}> *| *(?:posiziona|gioca)\b.{0,40})(?=\s*$)/i;

/** The prompts of one program. A wrong one at which it has waited is known at once the next time. */
export function italianPrompts(): Prompts {
  const seen = new Set<string>();
  return {
    find(tail) {
      const exact = PROMPT.exec(tail)?.[0];
      if (exact || seen.size === 0) return exact;
      const near = NEAR_PROMPT.exec(tail)?.[0];
      return near && seen.has(near) ? near : undefined;
    },
    guess(tail) {
      const near = NEAR_PROMPT.exec(tail)?.[0];
      if (near) seen.add(near);
      return near;
    },
    quit: 'quit',
  };
}

/** Reads what the program prints, up to its next prompt. */
export async function readAnswer(
  conversation: Conversation,
  prompts: Prompts,
): Promise<ConsoleAnswer> {
  const tail = (): string => stripVTControlCharacters(conversation.stdout.slice(-TAIL));
  const hasPrompted = (): boolean => prompts.find(tail()) !== undefined;
  const answer = async (stop: Stop): Promise<ConsoleAnswer> => ({
    ...(await conversation.take()),
    stop,
  });

  if (conversation.isOvertime) return answer({ kind: 'overtime' });
  await conversation.until(hasPrompted);
  if (conversation.isFlooded) return answer({ kind: 'flood' });
  if (conversation.exit) return answer({ kind: 'exit', ...conversation.exit });
  // Only when the time is up is a wrong prompt surely whole, and not the start of the right one.
  const prompt = prompts.find(tail()) ?? prompts.guess(tail());
  if (prompt) return answer({ kind: 'prompt', prompt });

  // A program that answers `quit` was waiting for a line, with its prompt missing or in a buffer.
  const { stdout } = conversation;
  conversation.type(prompts.quit);
  const hasAnswered = await conversation.until(hasPrompted, conversation.seconds / 2);
  return { ...(await answer({ kind: hasAnswered ? 'unprompted' : 'silence' })), stdout };
}

import type { Conversation, Printed } from '../../../conversation.ts';
import { asksToPlace, Replies } from './questions.ts';
import { type Line, linesOf, plainText } from './screen.ts';

/** Why a program takes no more shots. */
export type Halt = 'exit' | 'flood' | 'hang' | 'overtime' | 'questions' | 'placing';

/** What a program printed after a shot or at its start, up to where it wants the next shot. */
export interface Answer {
  /** The prompt at which the shot was typed. */
  readonly prompt: Prompt;
  readonly lines: readonly Line[];
  readonly stdout: string;
  readonly stderr: string;
  /** How many lines of the run had been typed by its end, replies to questions included. */
  readonly typed: number;
}

/** The last line before a program waits, without its numbers, which may change from turn to turn. */
export type Prompt = string;

/** What earlier runs have shown of a program's prompts. */
export interface Habits {
  readonly shotPrompts: ReadonlySet<Prompt>;
  /** Prompts at which a shot had no effect: questions in words that the marker does not know. */
  readonly questions: ReadonlySet<Prompt>;
}

/** More questions in a row than this mean that it does not accept the replies. */
const MAX_QUESTIONS = 12;
const MAX_TRANSCRIPT = 8000;

/** Types for both players in one run, and answers the questions between their shots. */
export class Keyboard {
  readonly typed: string[] = [];
  /** The start of the run, as a terminal would show it. */
  transcript = '';
  halt: Halt | undefined;
  prompt: Prompt = '';
  /** Whether a reply may have chosen the kind of game. */
  hasChosen = false;
  readonly conversation: Conversation;
  readonly #habits: Habits;
  readonly #deadline: number;
  readonly #replies = new Replies();
  readonly #lines = new Map<string, Line>();
  #lastLines: string[] = [];

  /** The run is given up when its waits add up to `deadline` seconds. */
  constructor(conversation: Conversation, habits: Habits, deadline = Number.POSITIVE_INFINITY) {
    this.conversation = conversation;
    this.#habits = habits;
    this.#deadline = deadline;
  }

  open(): Promise<Answer> {
    return this.#exchange([undefined]);
  }

  /** A shot is one line, or a line for each of its coordinates. */
  shoot(lines: readonly string[]): Promise<Answer> {
    return this.#exchange(lines);
  }

  async #exchange(lines: readonly (string | undefined)[]): Promise<Answer> {
    const { prompt } = this;
    let [stdout, stderr] = ['', ''];
    const say = async (line: string | undefined): Promise<void> => {
      const printed = await this.#say(line);
      stdout += stdout === '' || stdout.endsWith('\n') ? printed.stdout : `\n${printed.stdout}`;
      stderr += printed.stderr;
    };
    for (const line of lines) if (!this.halt) await say(line);
    for (let asked = 0; !this.halt; asked++) {
      const reply = this.#reply();
      if (reply === undefined) break;
      if (asked === MAX_QUESTIONS) this.halt = 'questions';
      else await say(reply);
    }
    return {
      prompt,
      lines: linesOf(stdout, this.#lines),
      stdout,
      stderr,
      typed: this.typed.length,
    };
  }

  #reply(): string | undefined {
    const { shotPrompts, questions } = this.#habits;
    if (shotPrompts.has(this.prompt)) return undefined;
    const reply = this.#replies.to(this.#lastLines);
    if (reply === undefined && questions.has(this.prompt)) return this.#replies.name();
    if (reply === undefined && asksToPlace(this.#lastLines)) this.halt = 'placing';
    if (reply !== undefined && /^\w$/.test(reply)) this.hasChosen = true;
    return reply;
  }

  async #say(line: string | undefined): Promise<Printed> {
    const { conversation } = this;
    if (line !== undefined) {
      this.typed.push(line);
      this.#note(`${line}\n`);
      conversation.type(line);
    }
    const left = Math.min(conversation.seconds, this.#deadline - conversation.elapsed);
    const isPrompted = (): boolean =>
      this.#habits.shotPrompts.has(promptOf(lastLinesOf(conversation.stdout)));
    const isWaiting = await conversation.untilWaiting(left, isPrompted);
    if (conversation.isFlooded) this.halt = 'flood';
    else if (conversation.exit) this.halt = 'exit';
    else if (!isWaiting) this.halt = 'hang';
    else if (conversation.isOvertime) this.halt = 'overtime';

    const printed = await conversation.take();
    const { stdout, stderr } = printed;
    // Python prints its prompts on standard error, but a whole line there, such as a shell's
    // complaint about `cls`, must not hide the prompt.
    const both = stderr.endsWith('\n') && !this.halt ? stderr + stdout : stdout + stderr;
    this.#note(plainText(both.slice(0, MAX_TRANSCRIPT)));
    this.#lastLines = lastLinesOf(both);
    this.prompt = promptOf(this.#lastLines);
    return printed;
  }

  #note(text: string): void {
    if (this.transcript.length < MAX_TRANSCRIPT) this.transcript += text;
  }
}

function lastLinesOf(output: string): string[] {
  const lines = plainText(output.slice(-MAX_TRANSCRIPT)).split('\n');
  return lines.map((line) => line.trim()).filter((line) => line !== '');
}

/** A program that ends its answer with a board has a row for its prompt, and that has no words. */
function promptOf(lines: readonly string[]): Prompt {
  return (lines.at(-1)?.match(/\p{L}{2,}/gu) ?? []).join(' ');
}

import { type Game, makeSave, phaseOf } from '@battleship/engine';
import { DIALOGUE_WORDS, describeRefusal, type TerminalWords } from '@battleship/messages';
import type { Interpreter, Reply } from './dialogue/interpreter.ts';
import { holdsOtherThanSave, writeAtomically } from './io/files.ts';
import { linesOf, MAX_LINE } from './io/lines.ts';
import { print, printError, printTip } from './io/output.ts';
import { abridged, asText } from './io/text.ts';
import type { DisplayOptions } from './options/game.ts';

/** Holds a dialogue with whoever is at standard input, and saves the game when it is asked to. */
export class BattleshipProgram {
  readonly #interpreter: Interpreter;
  readonly #words: TerminalWords;
  readonly #echo: boolean;
  /** The file that the last line was warned not to replace. */
  #warnedOf: string | undefined;

  constructor(interpreter: Interpreter, { echo = false }: DisplayOptions) {
    this.#interpreter = interpreter;
    this.#words = DIALOGUE_WORDS[interpreter.language].terminal;
    this.#echo = echo;
  }

  /** Plays until a win, `quit` or the end of input. */
  async run(game: Game): Promise<void> {
    let reply = this.#interpreter.open(game);
    if (!isLast(reply)) printTip(this.#interpreter.greeting);
    await this.#say(reply);
    if (isLast(reply)) return;

    for await (const line of linesOf(process.stdin)) {
      if (this.#echo) await print(`${asText(line.slice(0, MAX_LINE))}\n`);
      reply = this.#answer(reply.game, line);
      await this.#say(reply);
      if (isLast(reply)) return;
    }
  }

  #answer(game: Game, line: string): Reply {
    const warnedOf = this.#warnedOf;
    this.#warnedOf = undefined;
    if (line.length > MAX_LINE)
      return this.#interpreter.refuse(game, this.#words.lineTooLong(MAX_LINE));
    const reply = this.#interpreter.respond(game, line);
    const fault = reply.request?.type === 'save' && this.#save(game, reply.request.name, warnedOf);
    return fault ? this.#interpreter.refuse(game, fault) : reply;
  }

  /** Says why, if the game could not be saved. */
  #save(game: Game, name: string, warnedOf: string | undefined): string | undefined {
    const words = this.#words;
    const save = makeSave(game);
    if (!save.ok) return describeRefusal(this.#interpreter.language, save.refusal);
    if (name === '') return words.saveNeedsName;
    // A marker's save is never questioned, but a person may have mistaken the name.
    if (process.stdin.isTTY && name !== warnedOf && holdsOtherThanSave(name)) {
      this.#warnedOf = name;
      return words.notASaveRepeat(abridged(name));
    }
    const fault = writeAtomically(name, save.value);
    if (fault) return words.cannotSave(abridged(name), words.fileFaults[fault]);
    printTip(words.saved(name));
    return undefined;
  }

  async #say(reply: Reply): Promise<void> {
    const text = reply.lines.map((line) => `${line}\n`).join('');
    const prompt = isLast(reply) ? '' : this.#interpreter.prompt(reply.game);
    if (!reply.note && !reply.tip) return print(text + prompt);
    await print(text);
    if (reply.note) printError(reply.note);
    if (reply.tip) printTip(reply.tip);
    await print(prompt);
  }
}

function isLast({ game, request }: Reply): boolean {
  return phaseOf(game) === 'won' || request?.type === 'quit';
}

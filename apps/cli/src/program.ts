import { type Game, makeSave, phaseOf } from '@battleship/engine';
import { describeRefusal } from '@battleship/messages/refusals';
import { TERMINAL_WORDS, type TerminalWords } from '@battleship/messages/terminal';
import type { Dialogue, Reply } from './dialogue/dialogue.ts';
import { writeAtomically } from './io/files.ts';
import { linesOf, MAX_LINE } from './io/lines.ts';
import { print, printError, printTip } from './io/output.ts';
import { asText } from './io/text.ts';
import type { DisplayOptions } from './options/game.ts';

/** Holds a dialogue with whoever is at standard input, and saves the game when it is asked to. */
export class BattleshipProgram {
  readonly #dialogue: Dialogue;
  readonly #words: TerminalWords;
  readonly #echo: boolean;

  constructor(dialogue: Dialogue, { echo = false }: DisplayOptions) {
    this.#dialogue = dialogue;
    this.#words = TERMINAL_WORDS[dialogue.language];
    this.#echo = echo;
  }

  /** Plays until a win, `quit` or the end of input. */
  async run(game: Game): Promise<void> {
    let reply = this.#dialogue.open(game);
    if (!isLast(reply)) printTip(this.#dialogue.tip);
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
    if (line.length > MAX_LINE)
      return this.#dialogue.refuse(game, this.#words.lineTooLong(MAX_LINE));
    const reply = this.#dialogue.respond(game, line);
    const fault = reply.request?.type === 'save' && this.#save(game, reply.request.name);
    return fault ? this.#dialogue.refuse(game, fault) : reply;
  }

  /** Says why, if the game could not be saved. */
  #save(game: Game, name: string): string | undefined {
    const words = this.#words;
    const save = makeSave(game);
    if (!save.ok) return describeRefusal(this.#dialogue.language, save.refusal);
    if (name === '') return words.saveNeedsName;
    const fault = writeAtomically(name, save.value);
    if (fault) return words.cannotSave(asText(name), words.fileFaults[fault]);
    printTip(words.saved(name));
    return undefined;
  }

  async #say(reply: Reply): Promise<void> {
    const text = reply.lines.map((line) => `${line}\n`).join('');
    const prompt = isLast(reply) ? '' : this.#dialogue.prompt(reply.game);
    if (!reply.note) return print(text + prompt);
    await print(text);
    printError(reply.note);
    await print(prompt);
  }
}

function isLast({ game, request }: Reply): boolean {
  return phaseOf(game) === 'won' || request?.type === 'quit';
}

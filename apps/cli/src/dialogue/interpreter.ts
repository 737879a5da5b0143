import type { Game } from '@battleship/engine';
import type { Language } from '@battleship/messages';

/** What an interpreter says, and the game as it then stands. */
export interface Reply {
  readonly game: Game;
  readonly lines: readonly string[];
  /** For standard error. */
  readonly note?: string;
  /** For standard error, if a person is reading it. */
  readonly tip?: string;
  /** Something that only the program around the interpreter can do. */
  readonly request?: { readonly type: 'quit' } | { readonly type: 'save'; readonly name: string };
}

/** Speaks one dialogue: lines in, text out. It touches no terminal or file, and keeps no game. */
export interface Interpreter {
  readonly language: Language;
  /** For a person at a terminal, before the game. */
  readonly greeting: string;
  open(game: Game): Reply;
  prompt(game: Game): string;
  respond(game: Game, line: string): Reply;
  /** Turns a line down, changing nothing. */
  refuse(game: Game, cause: string): Reply;
}

export interface Command<Name> {
  readonly name: Name;
  /** As typed, but for the white space around it. Only `save` takes one. */
  readonly argument: string;
}

/** The command on a line, by its word in any of the vocabularies. */
export function parseCommand<Name extends string>(
  line: string,
  ...vocabularies: Readonly<Partial<Record<Name, string>>>[]
): Command<Name> | undefined {
  const [word = ''] = line.trim().split(/\s/, 1);
  const argument = line.trim().slice(word.length).trim();
  const [name] =
    vocabularies
      .flatMap((vocabulary) => Object.entries(vocabulary) as [Name, string][])
      .find(([, spelling]) => spelling.toLowerCase() === word.normalize().toLowerCase()) ?? [];
  return name && (name === 'save' || argument === '') ? { name, argument } : undefined;
}

/** The commands that mean the same in both dialogues. */
export function obey(
  game: Game,
  name: 'save' | 'help' | 'quit',
  argument: string,
  help: readonly string[],
): Reply {
  if (name === 'help') return { game, lines: help };
  const request = name === 'save' ? { type: name, name: argument } : { type: name };
  return { game, lines: [], request };
}

/** Whether a line that is no command asks for help, as people do who have not read the manual. */
export function asksForHelp(line: string): boolean {
  return /^(\?+|help|aiuto|hjelp)$/i.test(line.trim());
}

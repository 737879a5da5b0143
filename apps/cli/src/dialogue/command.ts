import type { Game } from '@battleship/engine';
import type { Reply } from './dialogue.ts';

export interface Command<Name> {
  readonly name: Name;
  /** As typed, but for the white space around it. Only `save` takes one. */
  readonly argument: string;
}

/** The command on a line, by its word in any of the vocabularies. */
export function parseCommand<Name extends string>(
  line: string,
  ...vocabularies: Readonly<Record<Name, string>>[]
): Command<Name> | undefined {
  const [word = ''] = line.trim().split(/\s/, 1);
  const argument = line.trim().slice(word.length).trim();
  const [name] =
    vocabularies
      .flatMap((vocabulary) => Object.entries(vocabulary) as [Name, string][])
      .find(([, spelling]) => spelling === word.toLowerCase()) ?? [];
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

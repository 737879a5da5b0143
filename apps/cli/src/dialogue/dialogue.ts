import type { Game } from '@battleship/engine';
import type { Language } from '@battleship/messages';

/** What a dialogue says, and the game as it then stands. */
export interface Reply {
  readonly game: Game;
  readonly lines: readonly string[];
  /** For standard error. */
  readonly note?: string;
  /** Something that only the program around the dialogue can do. */
  readonly request?: { readonly type: 'quit' } | { readonly type: 'save'; readonly name: string };
}

/** Lines in, text out. It touches no terminal or file, and keeps no state of the game. */
export interface Dialogue {
  readonly language: Language;
  /** For a person at a terminal, before the game. */
  readonly tip: string;
  open(game: Game): Reply;
  prompt(game: Game): string;
  respond(game: Game, line: string): Reply;
  /** Turns a line down, changing nothing. */
  refuse(game: Game, cause: string): Reply;
}

import type { Move } from '@battleship/engine';
import type { LiveGame } from '../games/live-game.ts';
import type { Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import type { Wording } from '../wording.ts';

export interface Screen {
  page(): Page;
  /** Sees a key before the page's actions do. Gives whether it took it. */
  press?(key: KeyName): boolean;
  /** Whether a key must wait, with those behind it, until the game has moved on. */
  defers?(key: KeyName): boolean;
}

/** What a screen may use. */
export interface Context {
  readonly game: LiveGame;
  readonly wording: Wording;
  /** Sends a move, and warns if it is refused. */
  send(move: Move): void;
  /** Both show a line until the next key. */
  warn(cause: string): void;
  tell(news: string): void;
  /** Lays a screen over the game's own, or takes it away. */
  open(overlay: Screen | undefined): void;
  /** For a change that no key has caused. */
  redraw(): void;
}

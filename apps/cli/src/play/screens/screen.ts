import type { OnlineRefusal } from '@battleship/online';
import type { TerminalDevice } from '../device.ts';
import type { Destination, OpenGame } from '../games/open-game.ts';
import type { TerminalLocale } from '../locale.ts';
import type { NoticeLine, Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';

export interface Screen {
  page(): Page;
  /** Sees a key before the page's actions do. Gives whether it took it. */
  press?(key: KeyName): boolean;
  /** Whether a key must wait, with those behind it, until the game has moved on. */
  defers?(key: KeyName): boolean;
}

/** A game, a room or the list of games. Other screens are laid over it. */
export interface MainScreen extends Screen {
  readonly header: string;
  /** Shown for as long as it is true. */
  readonly notice?: NoticeLine;
  /** Why a person who is looking elsewhere is wanted. */
  readonly call?: string;
  /** What is left on the terminal after quitting. */
  readonly farewell: readonly string[];
  close(): void;
}

/** What a screen may use. */
export interface Ui {
  readonly device: TerminalDevice;
  readonly locale: TerminalLocale;
  /** All three show a line until the next key. */
  tell(news: string): void;
  warn(cause: string): void;
  warnIfRefused(refusal: OnlineRefusal | undefined): void;
  /** Lays a screen over the main one, or takes it away. */
  open(overlay: Screen | undefined): void;
  /** Goes to a game or a room once it is open, or warns of why it cannot be. */
  goTo(opening: () => Promise<Destination>): void;
  /** For a change that no key has caused. */
  refresh(): void;
}

export interface GameUi extends Ui {
  readonly session: OpenGame['session'];
}

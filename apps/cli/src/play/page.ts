import type { Chart, Coordinate, Ship } from '@battleship/engine';
import type { KeyName } from './terminal/input.ts';

/** What a screen shows and which keys it takes. Fitting it to the window is left to `drawing/`. */
export interface Page {
  readonly boards?: readonly BoardPanel[];
  /** Beside the boards, where there is room; with no boards, the whole page. */
  readonly text?: readonly string[];
  /** Also drawn as a QR code, with the text beside it. The mouse is left to select it meanwhile. */
  readonly link?: string;
  /** Below the boards. The first lines give way when room is short. */
  readonly log?: readonly string[];
  readonly prompt: string;
  readonly actions: readonly Action[];
}

/** A line below the prompt. */
export interface NoticeLine {
  readonly text: string;
  readonly isWarning: boolean;
}

export function news(text: string): NoticeLine {
  return { text, isWarning: false };
}

/** A bare cause is made a sentence. */
export function warning(cause: string): NoticeLine {
  const stop = /[.…]$/.test(cause) ? '' : '.';
  return { text: cause.charAt(0).toUpperCase() + cause.slice(1) + stop, isWarning: true };
}

export interface Action {
  /** The first is the one shown. */
  readonly keys: readonly KeyName[];
  /** For the line at the foot of the screen. An action without one is listed only in the help. */
  readonly label?: string;
  /** It stays in that line when others must give way. */
  readonly isEssential?: boolean;
  run(key: KeyName): void;
}

export interface BoardPanel {
  readonly title: string;
  /** Forms of the line below the board. The first that fits is shown. */
  readonly captions?: readonly string[];
  readonly chart: Chart;
  readonly ships: readonly Ship[];
  /** The board that is drawn largest, or alone, in a narrow window. */
  readonly isActive: boolean;
  readonly aim?: Coordinate;
  /** The last turn's shots at this board. */
  readonly recent?: readonly Coordinate[];
  /** The cells of a salvo that is yet to be fired. */
  readonly marked?: readonly Coordinate[];
  /** The ship being placed. */
  readonly held?: { readonly ship: Ship; readonly fits: boolean };
  /** Each cell's chance of a hit, in reading order. */
  readonly heat?: Float64Array;
  /** Whether the heat is drawn as shades even where there is room for figures. */
  readonly isShaded?: boolean;
  onClick?(at: Coordinate): void;
}

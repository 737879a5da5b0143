import { LEVELS, type Level, MAX_SEED } from '@battleship/engine';
import type { Language } from '@battleship/messages';
import type { RuleOptions } from './rules.ts';
import { choiceOf, integerOf, type Typed } from './values.ts';

/** What a save settles, and `-l` therefore ignores. */
export interface GameOptions extends RuleOptions {
  readonly level?: Typed;
  readonly seed?: Typed;
  readonly computerFleet?: Typed;
  readonly computerShots?: Typed;
  readonly board1?: Typed;
  readonly board2?: Typed;
}

/** How a game is shown, whether new or loaded. */
export interface DisplayOptions {
  readonly echo?: boolean;
  readonly lang?: Language;
  readonly color?: boolean;
  readonly labels?: boolean;
}

/** What `play` takes. */
export interface PlayOptions extends GameOptions {
  readonly lang?: Language;
  readonly load?: string;
  readonly players?: string;
  readonly online?: string;
  readonly resume?: Typed;
  readonly list?: boolean;
  readonly forget?: boolean;
  readonly name?: string;
  readonly clock?: string;
  readonly watch?: boolean;
  readonly room?: Typed;
}

export function seedFrom(typed: Typed | undefined): number {
  if (typed === undefined) return Math.floor(Math.random() * 2 ** 48);
  return integerOf('--seed', typed, 0, MAX_SEED);
}

export function levelFrom(typed: Typed): Level {
  return choiceOf('--level', typed, LEVELS);
}

import {
  COMPUTER,
  type Coordinate,
  type Game,
  makeCoordinate,
  makeXy,
  type Player,
  setupOf,
} from '@battleship/engine';
import type { Language } from '@battleship/messages';
import { COACH_WORDS, type CoachWords } from '@battleship/messages/coach';
import { GAME_WORDS } from '@battleship/messages/game';

/** How the coach writes of one game in one language. */
export interface Phrasing {
  readonly words: CoachWords;
  nameOf(player: Player): string;
  /** As the game's own dialogue would have it typed. */
  cell(at: Coordinate): string;
  number(value: number | bigint, options?: Intl.NumberFormatOptions): string;
  percent(share: number): string;
}

export function phrasingFor(game: Game, language: Language): Phrasing {
  const { computer, dialogue } = setupOf(game);
  const names = GAME_WORDS[language];
  const number: Phrasing['number'] = (value, options) =>
    new Intl.NumberFormat(language, options).format(value);
  return {
    words: COACH_WORDS[language],
    nameOf: (player) => (computer && player === COMPUTER ? names.computer : names.players[player]),
    cell: dialogue === 'italian' ? makeCoordinate : makeXy,
    number,
    percent: (share) => number(share, { style: 'percent', minimumFractionDigits: 1 }),
  };
}

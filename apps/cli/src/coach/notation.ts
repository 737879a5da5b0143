import {
  COMPUTER,
  type Coordinate,
  type Game,
  makeCoordinate,
  makeXy,
  type Player,
  setupOf,
} from '@battleship/engine';
import { type CoachWords, type Language, shortOfCertain, WORDS } from '@battleship/messages';

/** How the coach writes of one game in one language. */
export interface CoachNotation {
  readonly words: CoachWords;
  nameOf(player: Player): string;
  /** As the game's own dialogue would have it typed. */
  cell(at: Coordinate): string;
  number(value: number | bigint, options?: Intl.NumberFormatOptions): string;
  percent(share: number): string;
  /** A percentage that is never rounded to 0 or 100, which are kept for what is certain. */
  chance(chance: number): string;
}

export function notationFor(game: Game, language: Language): CoachNotation {
  const { computer, dialogue } = setupOf(game);
  const names = WORDS[language].game;
  const number: CoachNotation['number'] = (value, options) =>
    new Intl.NumberFormat(language, options).format(value);
  const percent: CoachNotation['percent'] = (share) =>
    number(share, { style: 'percent', minimumFractionDigits: 1 });
  return {
    words: WORDS[language].coach,
    nameOf: (player) => (computer && player === COMPUTER ? names.computer : names.players[player]),
    cell: dialogue === 'italian' ? makeCoordinate : makeXy,
    number,
    percent,
    chance: (chance) => percent(shortOfCertain(chance, 0.001)),
  };
}

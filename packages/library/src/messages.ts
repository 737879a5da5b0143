import { type GameWords, LANGUAGES, type Translated, WORDS } from '@battleship/messages';

export { describeRefusal, type GameWords, LANGUAGES, type Language } from '@battleship/messages';

/** The names of the game's things, in each language. */
export const GAME_WORDS = Object.fromEntries(
  LANGUAGES.map((language) => [language, WORDS[language].game]),
) as Translated<GameWords>;

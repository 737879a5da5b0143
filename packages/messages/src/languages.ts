import * as enDialogues from './en/dialogues.ts';
import * as en from './en/index.ts';
import * as itDialogues from './it/dialogues.ts';
import * as it from './it/index.ts';
import * as nbDialogues from './nb/dialogues.ts';
import * as nb from './nb/index.ts';

/** Each language by its code, which is the name of its folder, and by what its speakers call it. */
export const LANGUAGE_NAMES = { en: 'English', it: 'Italiano', nb: 'Norsk' };

/** Every language at once. A page must not import this, but load one with `loadBrowserWords`. */
export const WORDS: Translated<Words> = { en, it, nb };

/** The part that the dialogues need. They start sooner for not loading the rest. */
export const DIALOGUE_WORDS: Translated<typeof enDialogues> = {
  en: enDialogues,
  it: itDialogues,
  nb: nbDialogues,
};

export type Language = keyof typeof LANGUAGE_NAMES;
export type Translated<T> = Readonly<Record<Language, T>>;
/** All the words of one language, by topic. English sets the shape that the others fill. */
export type Words = typeof en;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The language for a tag such as `it-CH`, if we speak it. Readers of any Norwegian get Bokmål. */
export function languageOf(tag: string): Language | undefined {
  const code = tag.toLowerCase().split('-')[0];
  return code === 'no' || code === 'nn' ? 'nb' : LANGUAGES.find((language) => language === code);
}

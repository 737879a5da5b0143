import { LANGUAGES, type Language } from '@battleship/messages';
import { GAME_WORDS, type GameWords } from '@battleship/messages/game';
import { describeRefusal } from '@battleship/messages/refusals';
import { loadWebWords, type WebWords } from '@battleship/messages/web';
import type { OnlineRefusal } from '@battleship/online';
import { signal } from '@preact/signals';

export interface AppWords extends WebWords {
  readonly language: Language;
  readonly game: GameWords;
  /** The engine's or the server's reason, as a phrase with no capital or full stop. */
  reason(refusal: OnlineRefusal): string;
  percent(fraction: number): string;
  date(time: number): string;
}

const current = signal<AppWords>();
let wanted: Language | undefined;

/** The words of the language in use. A component that calls this follows a change of language. */
export function words(): AppWords {
  if (!current.value) throw new Error('No language is loaded yet');
  return current.value;
}

export async function loadLanguage(language: Language): Promise<void> {
  wanted = language;
  const web = await loadWebWords(language);
  if (wanted !== language) return;
  // Browsers know more regions of a language than we do, and their dates differ.
  const locale = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;
  const percent = new Intl.NumberFormat(language, { style: 'percent' });
  document.documentElement.lang = language;
  current.value = {
    ...web,
    language,
    game: GAME_WORDS[language],
    reason: (refusal) => describeRefusal(language, refusal),
    percent: (fraction) => percent.format(fraction),
    date: (time) =>
      new Date(time).toLocaleString(/^[a-z]{2}-[A-Z]{2}$/.test(locale) ? locale : language, {
        dateStyle: 'medium',
        timeStyle: 'short',
      }),
  };
}

/** The first of the browser's languages that the app speaks. */
export function browserLanguage(): Language {
  return navigator.languages.map(languageOf).find(Boolean) ?? 'en';
}

/** The reason as a sentence of its own. */
export function refusalText(refusal: OnlineRefusal): string {
  return `${capitalised(words().reason(refusal))}.`;
}

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

function languageOf(tag: string): Language | undefined {
  const base = tag.toLowerCase().split('-')[0];
  return base === 'no' || base === 'nn' ? 'nb' : LANGUAGES.find((language) => language === base);
}

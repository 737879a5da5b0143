import {
  type Language,
  Locale,
  languageOf,
  type ScreenWords,
  type WebWords,
} from '@battleship/messages';
import { loadBrowserWords } from '@battleship/messages/browser';
import type { OnlineRefusal } from '@battleship/online';
import { signal } from '@preact/signals';

export interface AppWords extends Locale, WebWords {
  readonly screens: ScreenWords;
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
  const loaded = await loadBrowserWords(language);
  if (wanted !== language) return;
  // Dates differ between the regions of a language, so use the browser's own tag where it has one.
  const tag = navigator.languages.find((each) => languageOf(each) === language) ?? language;
  const percent = new Intl.NumberFormat(language, { style: 'percent' });
  document.documentElement.lang = language;
  current.value = Object.assign(new Locale(language, loaded), loaded.web, {
    screens: loaded.screens,
    percent: (fraction: number) => percent.format(fraction),
    date: (time: number) =>
      new Date(time).toLocaleString(/^[a-z]{2}-[A-Z]{2}$/.test(tag) ? tag : language, {
        dateStyle: 'medium',
        timeStyle: 'short',
      }),
  });
}

/** The first of the browser's languages that the app speaks. */
export function browserLanguage(): Language {
  return navigator.languages.map(languageOf).find(Boolean) ?? 'en';
}

/** The reason as a sentence of its own. */
export function refusalText(refusal: OnlineRefusal): string {
  return `${capitalised(words().refusal(refusal))}.`;
}

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

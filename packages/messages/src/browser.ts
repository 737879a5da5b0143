import type * as en from './en/browser.ts';
import type { Language } from './languages.ts';

export type BrowserWords = typeof en;

/** Fetches the words that the web app needs, in one language alone. */
export function loadBrowserWords(language: Language): Promise<BrowserWords> {
  return import(`./${language}/browser.ts`);
}

import type { Language, Translated } from '../language.ts';
import type { WebWords } from './words.ts';

export type * from './words.ts';

const LOADERS: Translated<() => Promise<WebWords>> = {
  en: async () => (await import('./en.ts')).en,
  it: async () => (await import('./it.ts')).it,
  nb: async () => (await import('./nb.ts')).nb,
};

/** The web app's words. Each language is loaded on its own, so that a page fetches only one. */
export function loadWebWords(language: Language): Promise<WebWords> {
  return LOADERS[language]();
}

import { LABELS } from './labels.ts';
import { NOTES } from './notes.ts';

// The marker shares no code with the game that it must be able to check, so it has words of its own.

export const WORDS = {
  en: { labels: LABELS.en, notes: NOTES.en },
  it: { labels: LABELS.it, notes: NOTES.it },
  nb: { labels: LABELS.nb, notes: NOTES.nb },
};

export type Language = keyof typeof WORDS;
export type Labels = typeof LABELS.en;

export const LANGUAGES = Object.keys(WORDS) as readonly Language[];

import { LABELS } from './labels.ts';
import { NOTES } from './notes.ts';
import { PROBLEMS } from './problems.ts';
import { TITLES } from './titles.ts';

// The marker shares no code with the game that it must be able to check, so it has words of its own.

export const WORDS = {
  en: { titles: TITLES.en, labels: LABELS.en, notes: NOTES.en, ...PROBLEMS.en },
  it: { titles: TITLES.it, labels: LABELS.it, notes: NOTES.it, ...PROBLEMS.it },
};

export type Language = keyof typeof WORDS;
export type Words = (typeof WORDS)[Language];

export const LANGUAGES = Object.keys(WORDS) as readonly Language[];

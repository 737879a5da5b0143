import { NOTES } from './notes.ts';
import { PROBLEMS } from './problems.ts';

export const WORDS = {
  en: { notes: NOTES.en, ...PROBLEMS.en },
  it: { notes: NOTES.it, ...PROBLEMS.it },
  nb: { notes: NOTES.nb, ...PROBLEMS.nb },
};

/** The words of the Italian brief, in any language. */
export type JudgeWords = typeof WORDS.en;

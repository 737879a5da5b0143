import { inEachLanguage } from '../../../words/words.ts';

export const WORDS = inEachLanguage(({ italian }) => ({
  notes: italian.notes,
  ...italian.problems,
}));

/** The words of the Italian brief, in any language. */
export type JudgeWords = typeof WORDS.en;

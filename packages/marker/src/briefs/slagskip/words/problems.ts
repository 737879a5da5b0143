import { inEachLanguage } from '../../../words/words.ts';

export const PROBLEMS = inEachLanguage(({ slagskip }) => slagskip.problems);
export type Problems = typeof PROBLEMS.en;

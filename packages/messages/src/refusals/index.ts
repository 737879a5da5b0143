import type { Refusal } from '@battleship/engine';
import type { Language, Translated } from '../language.ts';
import { en } from './en.ts';
import { it } from './it.ts';
import { nb } from './nb.ts';
import type { Describe, RefusalWords } from './words.ts';

const REFUSAL_WORDS: Translated<RefusalWords> = { en, it, nb };

/** Why the engine said no, as a phrase with no capital or full stop. */
export function describeRefusal(language: Language, refusal: Refusal): string {
  // TypeScript cannot see that the entry and the refusal have the same code.
  const phrase = REFUSAL_WORDS[language][refusal.code] as
    | string
    | ((refusal: Refusal, describe: Describe) => string);
  if (typeof phrase === 'string') return phrase;
  return phrase(refusal, (cause) => describeRefusal(language, cause));
}

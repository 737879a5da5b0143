import { excerptOf } from '@battleship/engine';
import type { OnlineRefusal as Refusal } from '@battleship/online/refusal';
import type { Phrase, RefusalWords } from './en/refusals.ts';
import { DIALOGUE_WORDS, type Language } from './languages.ts';

/** Why the engine or a server said no, as a phrase with no capital or full stop. */
export function describeRefusal(language: Language, refusal: Refusal): string {
  return phraseFor(refusal, DIALOGUE_WORDS[language].refusals);
}

export function phraseFor(refusal: Refusal, words: RefusalWords): string {
  // TypeScript cannot see that the entry and the refusal have the same code.
  const phrase = words[refusal.code] as Phrase | undefined;
  // A later server may have codes that this release has no words for.
  if (phrase === undefined) return excerptOf(refusal.code);
  return typeof phrase === 'string' ? phrase : phrase(refusal, (cause) => phraseFor(cause, words));
}

import type { MachineFault, Obstacle } from '@battleship/programs';
import * as en from './en/index.ts';
import * as it from './it/index.ts';
import * as nb from './nb/index.ts';

// The marker shares no code with the game that it checks, so it has words of its own.
// Each language is a folder. English sets the shape that the others fill.
export const WORDS = { en, it, nb } satisfies Record<string, typeof en>;

export type Language = keyof typeof WORDS;
export type Words = typeof en;
export type Labels = Words['labels'];

/** One part of the words, in every language. */
export function inEachLanguage<T>(pick: (words: Words) => T): Record<Language, T> {
  const entries = Object.entries(WORDS).map(([language, words]) => [language, pick(words)]);
  return Object.fromEntries(entries);
}

/** Why a program cannot be run: a sentence, and under it any errors of a compiler. */
export function describeObstacle(obstacle: Obstacle | MachineFault, language: Language): string {
  const sentence = WORDS[language].obstacles[obstacle.code] as (cause: typeof obstacle) => string;
  return sentence(obstacle);
}

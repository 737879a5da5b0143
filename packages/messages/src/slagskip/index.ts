import type { Translated } from '../language.ts';
import { en } from './en.ts';
import { it } from './it.ts';
import { nb } from './nb.ts';
import type { SlagskipWords } from './words.ts';

export type * from './words.ts';

export const SLAGSKIP_WORDS: Translated<SlagskipWords> = { en, it, nb };

/** The brief's example names the first player differently in its very first line. */
export const BRIEF_OPENING = "Player 1's turn:";

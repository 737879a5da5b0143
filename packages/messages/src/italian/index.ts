import type { Translated } from '../language.ts';
import { en } from './en.ts';
import { it } from './it.ts';
import { nb } from './nb.ts';
import type { ItalianWords } from './words.ts';

export type * from './words.ts';

export const ITALIAN_WORDS: Translated<ItalianWords> = { en, it, nb };

import type { Translated } from '../language.ts';
import { en } from './en.ts';
import { it } from './it.ts';
import { nb } from './nb.ts';
import type { CoachWords } from './words.ts';

export type * from './words.ts';

export const COACH_WORDS: Translated<CoachWords> = { en, it, nb };

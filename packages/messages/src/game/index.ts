import type { Translated } from '../language.ts';
import { en } from './en.ts';
import { it } from './it.ts';
import { nb } from './nb.ts';
import type { GameWords } from './words.ts';

export type * from './words.ts';

export const GAME_WORDS: Translated<GameWords> = { en, it, nb };

import type { Translated } from '../language.ts';
import { en } from './en.ts';
import { it } from './it.ts';
import { nb } from './nb.ts';
import type { TerminalWords } from './words.ts';

export type * from './words.ts';

export const TERMINAL_WORDS: Translated<TerminalWords> = { en, it, nb };

import type { en } from './en.ts';

/** The English words, by screen, set the shape that the other languages fill. */
export type WebWords = typeof en;

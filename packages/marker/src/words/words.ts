import { LABELS } from './labels.ts';
import { NOTICES } from './notices.ts';

// The marker shares no code with the game that it must be able to check, so it has words of its own.

export const WORDS = {
  en: { labels: LABELS.en, notices: NOTICES.en },
  it: { labels: LABELS.it, notices: NOTICES.it },
  nb: { labels: LABELS.nb, notices: NOTICES.nb },
};

export type Language = keyof typeof WORDS;
export type Labels = typeof LABELS.en;

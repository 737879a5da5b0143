export const LANGUAGES = ['en', 'it', 'nb'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One set of words in each language. */
export type Translated<Words> = Readonly<Record<Language, Words>>;

// What people may type, as both the forms and the server check it.
export const MAX_NAME = 32;
export const MAX_TITLE = 80;
export const TURN_SECONDS = { min: 5, max: 604_800 } as const;

/** Controls, broken pairs, line breaks, and the marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** A player's name, trimmed, unless it is empty, too long or unprintable. */
export function parseName(text: string): string | undefined {
  return parseLabel(text, MAX_NAME);
}

/** A room's title, likewise. */
export function parseTitle(text: string): string | undefined {
  return parseLabel(text, MAX_TITLE);
}

/** The same for names that differ only in letter case, spacing or how a letter is encoded. */
export function foldName(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{DI}/gu, '');
  return visible.replace(/\s+/g, ' ').trim().toLowerCase().toUpperCase();
}

function parseLabel(text: string, limit: number): string | undefined {
  const label = text.trim();
  return [...label].length <= limit && !UNPRINTABLE.test(label) && foldName(label)
    ? label
    : undefined;
}

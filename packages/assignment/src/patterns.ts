import type { Words } from './assignment.ts';

/** The source of a pattern that matches this text alone, in a character class or outside one. */
export function literal(text: string): string {
  return text.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
}

/** The text of a word before, between and after its two gaps, and the names of the gaps. */
export function partsOf(word: string, names: readonly string[]): string[] {
  return word.split(new RegExp(`\\{(${names.join('|')})\\}`));
}

/** The source of a pattern for a word with gaps. Each gap becomes a group of its name. */
export function patternOf(
  word: string,
  gaps: Readonly<Record<string, string>>,
  text: (part: string, index: number) => string = literal,
): string {
  return partsOf(word, Object.keys(gaps))
    .map((part, index) => (index % 2 ? `(?<${part}>${gaps[part]})` : text(part, index / 2)))
    .join('');
}

export const SQUADRON_GAPS = { count: '\\d+', size: '\\d+' };

/** The two lines that vary, exactly as an assignment writes them. */
export function linePatternsOf(words: Words): Record<'squadron' | 'computerPlayed', RegExp> {
  const result = [words.miss, words.hit, words.sunk].map(literal).join('|');
  const whole = (source: string): RegExp => new RegExp(`^${source}$`, 'u');
  return {
    squadron: whole(patternOf(words.squadron, SQUADRON_GAPS)),
    computerPlayed: whole(patternOf(words.computerPlayed, { at: '\\d+,[a-z]', result })),
  };
}

import { eastAsianWidth } from 'get-east-asian-width';
/** Shows control characters as a terminal echoes them, such as `^[`, so that none is obeyed. */
export function asText(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x80 ? `^${String.fromCharCode(code ^ 0x40)}` : '\ufffd';
  });
}

/** At most a line of a text whose end matters as much as its start, such as a path. */
export function abridged(text: string, limit = 100): string {
  const characters = [...asText(text)];
  if (characters.length <= limit) return characters.join('');
  return [...characters.slice(0, limit / 2), '…', ...characters.slice(1 - limit / 2)].join('');
}

const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** How many columns a terminal gives it: none for an accent, two for a letter of some scripts. */
export function widthOfCharacter(character: string): 0 | 1 | 2 {
  return NO_WIDTH.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) as number);
}

function columnsOf(text: string): number {
  return [...text.normalize()].reduce((sum, character) => sum + widthOfCharacter(character), 0);
}

/** Pads cells into columns. `alignments` has an `l` or an `r` for each. */
export function tableOf(rows: readonly (readonly string[])[], alignments: string): string[] {
  const widths = [...alignments].map((_, column) =>
    Math.max(...rows.map((row) => columnsOf(row[column] ?? ''))),
  );
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(Math.max(0, (widths[column] ?? 0) - columnsOf(cell)));
    return alignments[column] === 'r' ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

import { eastAsianWidth } from 'get-east-asian-width';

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

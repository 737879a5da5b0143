import { eastAsianWidth } from 'get-east-asian-width';

const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** How many columns a terminal gives it, which for names in many scripts is not its length. */
export function columnsOf(text: string): number {
  let columns = 0;
  for (const character of text.normalize()) {
    if (!NO_WIDTH.test(character)) columns += eastAsianWidth(character.codePointAt(0) as number);
  }
  return columns;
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

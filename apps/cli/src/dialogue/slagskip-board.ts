import { type Chart, rowsOf } from '@battleship/engine';
import type { Paint } from '../io/colour.ts';

export const SLAGSKIP_SYMBOLS = { unknown: '~', miss: '.', hit: 'X', sunk: '*' } as const;

/** A board as the Slagskip brief draws it. */
export function slagskipBoard({ rules, marks }: Chart, paint: Paint): string[] {
  const cells = marks.map((mark) => paint(SLAGSKIP_SYMBOLS[mark], mark));
  return rowsOf(rules, cells).map((row) => `| ${row.join(' ')} |`);
}

/** Numbers both axes from 0. A column is one character wide, so its tens go on a line above. */
export function withLabels(rows: readonly string[], columns: number): string[] {
  const margin = `${rows.length - 1}`.length;
  const numbers = Array.from({ length: columns }, (_, column) => `${column}`.padStart(2));
  const heading = (columns > 10 ? [0, 1] : [1]).map(
    (digit) => ' '.repeat(margin + 3) + numbers.map((number) => number[digit]).join(' '),
  );
  return [...heading, ...rows.map((row, index) => `${`${index}`.padStart(margin)} ${row}`)];
}

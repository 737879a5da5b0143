import { type Chart, cellsOf, columnLetter, indexOf, rowsOf, type Ship } from '@battleship/engine';
import type { Paint } from '../io/colour.ts';

export const ITALIAN_SYMBOLS = { unknown: '.', miss: 'o', hit: '+', sunk: '*', ship: 'X' } as const;

/** A board as the Italian brief draws it. Ships show only where the chart comes with them. */
export function italianBoard(chart: Chart & { ships?: readonly Ship[] }, paint: Paint): string[] {
  const { rules, marks, ships = [] } = chart;
  const hulls = new Set(ships.flatMap(cellsOf).map((at) => indexOf(rules, at)));
  const cells = marks.map((mark, index) => {
    const look = mark === 'unknown' && hulls.has(index) ? 'ship' : mark;
    return paint(ITALIAN_SYMBOLS[look], look);
  });
  const letters = Array.from({ length: rules.columns }, (_, column) => columnLetter(column));
  return [
    `  ${letters.join('')}`,
    ...rowsOf(rules, cells).map((row, index) => `${index + 1}`.padStart(2, '0') + row.join('')),
  ];
}

import { type Berth, berthsOf, type Chart, type ShipSize, squadronsOf } from '@battleship/engine';

/** The ships of one size that are afloat, and each place where one of them could lie. */
export interface Prospect {
  readonly size: ShipSize;
  readonly count: number;
  readonly berths: readonly Berth[];
}

/** Largest ships first. */
export function prospectsOf(chart: Chart): Prospect[] {
  return squadronsOf(chart.afloat).map(({ size, count }) => ({
    size,
    count,
    berths: berthsOf(chart, size),
  }));
}

export function cellsMarked(chart: Chart, mark: Chart['marks'][number]): number[] {
  const cells: number[] = [];
  for (const [cell, candidate] of chart.marks.entries()) if (candidate === mark) cells.push(cell);
  return cells;
}

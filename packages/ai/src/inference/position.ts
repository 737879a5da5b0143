import { type Chart, isSameSize } from '@battleship/engine';
import { type BerthIndex, berthIndexOf } from './berth-index.ts';
import { type BerthSet, berthsIn, exclude, excludeAll } from './bits.ts';
import { type Spacing, spacingOf } from './spacing.ts';
import { addToEach } from './vectors.ts';

/** A chart as sets of berths. Cells are numbered in reading order. */
export interface Position {
  readonly index: BerthIndex;
  readonly spacing: Spacing;
  readonly marks: Chart['marks'];
  /** The berths that contradict no mark, for the squadrons that are afloat. */
  readonly open: BerthSet;
  /** How many ships of each squadron are not known to be sunk. */
  readonly afloat: readonly number[];
  /** The cells that were hit and belong to no sunk ship. */
  readonly hits: readonly number[];
}

/** With a `gap`, the ships afloat are taken to keep that many lines of water from all others. */
export function positionOf(chart: Chart, gap = 0): Position {
  const { rules, marks } = chart;
  const index = berthIndexOf(rules);
  const spacing = spacingOf(index, gap);
  const open = index.all.slice();
  const hits: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) {
    const mark = marks[cell];
    if (mark === 'miss' || mark === 'sunk') excludeAll(open, index.covering(cell));
    if (mark === 'hit' || mark === 'sunk') excludeAll(open, spacing.bordering(cell));
    if (mark === 'hit') hits.push(cell);
  }
  const afloat = index.squadrons.map(({ size, start, end }) => {
    const count = chart.afloat.filter((other) => isSameSize(size, other)).length;
    if (count === 0) open.fill(0, start, end);
    return count;
  });
  const position = { index, spacing, marks, open, afloat, hits };
  // A ship with every cell hit would have been announced.
  for (const berth of rules.announce ? woundedBerths(position) : []) {
    if (index.cellsAt(berth).every((cell) => marks[cell] === 'hit')) exclude(open, berth);
  }
  return position;
}

/** The open berths that lie on no hit. */
export function untouchedBerths({ index, open, hits }: Position): BerthSet {
  const untouched = open.slice();
  for (const hit of hits) excludeAll(untouched, index.covering(hit));
  return untouched;
}

/** The open berths that lie on a hit. */
export function woundedBerths(position: Position): number[] {
  const wounded = position.open.slice();
  excludeAll(wounded, untouchedBerths(position));
  return berthsIn(wounded);
}

/** Adds up, for each cell, the weights of those `berths` that lie on it. */
export function sumByCell(
  { index, marks }: Position,
  berths: readonly number[],
  weights: Float64Array,
): Float64Array {
  const sums = new Float64Array(marks.length);
  for (const berth of berths) addToEach(sums, index.cellsAt(berth), weights[berth] as number);
  return sums;
}

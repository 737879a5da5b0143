import { type Chart, isSameSize, type Mark } from '@battleship/engine';
import { type Atlas, atlasOf } from './atlas.ts';
import { type BerthSet, exclude, excludeAll, firstBerth } from './bits.ts';
import { addToEach } from './sums.ts';

/** A chart in the atlas's terms. */
export interface Position {
  readonly atlas: Atlas;
  readonly marks: Chart['marks'];
  /** The berths that contradict no mark, for the kinds that are afloat. */
  readonly open: BerthSet;
  /** How many ships of each kind are not known to be sunk. */
  readonly afloat: readonly number[];
  /** The cells that were hit and belong to no wreck. */
  readonly hits: readonly number[];
}

export function positionOf(chart: Chart): Position {
  const { rules, marks } = chart;
  const atlas = atlasOf(rules);
  const open = atlas.all.slice();
  const hits: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) {
    const mark = marks[cell];
    if (mark === 'miss' || mark === 'sunk') excludeAll(open, atlas.covering(cell));
    if (mark === 'hit' || mark === 'sunk') excludeAll(open, atlas.bordering(cell));
    if (mark === 'hit') hits.push(cell);
  }
  const afloat = atlas.kinds.map(({ size, start, end }) => {
    const count = chart.afloat.filter((other) => isSameSize(size, other)).length;
    if (count === 0) open.fill(0, start, end);
    return count;
  });
  const position = { atlas, marks, open, afloat, hits };
  if (rules.announce) for (const hit of hits) excludeWrecks(position, hit);
  return position;
}

/** A ship with every cell hit would have been announced. */
function excludeWrecks({ atlas, marks, open }: Position, hit: number): void {
  const covering = atlas.covering(hit);
  for (let word = 0; word < atlas.words; word++) {
    for (let bits = (open[word] as number) & (covering[word] as number); bits; bits &= bits - 1) {
      const berth = firstBerth(word, bits);
      if (atlas.cellsAt(berth).every((cell) => marks[cell] === 'hit')) exclude(open, berth);
    }
  }
}

/** The open berths that lie on no hit. */
export function untouchedBerths({ atlas, open, hits }: Position): BerthSet {
  const untouched = open.slice();
  for (const hit of hits) excludeAll(untouched, atlas.covering(hit));
  return untouched;
}

/** Adds up, for each cell, the weights of those `berths` that lie on it. */
export function spread(
  { atlas, marks }: Position,
  berths: readonly number[],
  weights: Float64Array,
): Float64Array {
  const sums = new Float64Array(marks.length);
  for (const berth of berths) addToEach(sums, atlas.cellsAt(berth), weights[berth] as number);
  return sums;
}

/** The position before the first shot. */
export function openingOf({ rules }: Atlas): Position {
  const marks = new Array<Mark>(rules.rows * rules.columns).fill('unknown');
  return positionOf({ rules, marks, sunk: [], afloat: rules.fleet, shots: [] });
}

import { type Chart, isSameSize } from '@battleship/engine';
import { type Atlas, atlasOf } from './atlas.ts';
import { type BerthSet, exclude, excludeAll, firstBerth } from './bits.ts';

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

/** Adds up, for each cell, the weights of the open berths that lie on it. */
export function spread({ atlas, marks, open }: Position, weights: Float64Array): Float64Array {
  const sums = new Float64Array(marks.length);
  for (let word = 0; word < atlas.words; word++) {
    for (let bits = open[word] as number; bits !== 0; bits &= bits - 1) {
      const berth = firstBerth(word, bits);
      const weight = weights[berth] as number;
      for (const cell of atlas.cellsAt(berth)) sums[cell] = (sums[cell] as number) + weight;
    }
  }
  return sums;
}

import { areaOf, type Random } from '@battleship/engine';
import type { Kind } from '../inference/atlas.ts';
import { berthsIn, excludeAll } from '../inference/bits.ts';
import { type Position, spread, untouchedBerths } from '../inference/position.ts';
import { add, sumOf } from '../inference/sums.ts';

/** The ships of one kind that have not been hit. */
export interface Quarry {
  readonly kind: Kind;
  readonly area: number;
  /** How many there are, on average: without announcements, hits may be of any ship. */
  readonly ships: number;
  readonly berths: readonly number[];
  /** Each cell's chance of holding one. */
  readonly density: Float64Array;
}

/** The chances, sorted into what is left to find and what is left to finish. */
export interface Survey {
  readonly position: Position;
  /** By berth. */
  readonly chances: Float64Array;
  /** The cells not yet fired at, shuffled so that ties fall at random. */
  readonly cells: readonly number[];
  /** Smallest first. */
  readonly quarries: readonly Quarry[];
  /** The untouched ships of all kinds. */
  readonly hidden: number;
  readonly woundedBerths: readonly number[];
  /** Each cell's chance of holding a ship that has been hit. */
  readonly wounded: Float64Array;
}

export function surveyOf(position: Position, chances: Float64Array, random: Random): Survey {
  const { atlas, marks, open } = position;
  const untouched = untouchedBerths(position);
  const quarries: Quarry[] = [];
  for (const kind of atlas.kinds) {
    const berths = berthsIn(untouched, kind);
    const ships = sumOf(chances, berths);
    if (!(ships > 0)) continue;
    const density = spread(position, berths, chances);
    quarries.unshift({ kind, area: areaOf(kind.size), ships, berths, density });
  }
  const touched = open.slice();
  excludeAll(touched, untouched);
  const woundedBerths = berthsIn(touched);
  const unknown: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === 'unknown') unknown.push(cell);
  return {
    position,
    chances,
    cells: random.shuffled(unknown),
    quarries,
    hidden: quarries.reduce((sum, { ships }) => sum + ships, 0),
    woundedBerths,
    wounded: spread(position, woundedBerths, chances),
  };
}

/** These chances by cell, plus each cell's chance of holding an untouched ship. */
export function withQuarries({ cells, quarries }: Survey, chances: Float64Array): Float64Array {
  const sums = chances.slice();
  for (const { density } of quarries) {
    for (const cell of cells) add(sums, cell, density[cell] as number);
  }
  return sums;
}

/** Each cell's chance of holding a ship of this kind that has been hit. */
export function woundedOfKind(
  { position, chances, woundedBerths }: Survey,
  kind: Kind,
): Float64Array {
  const berths = woundedBerths.filter((berth) => position.atlas.kindAt(berth) === kind);
  return spread(position, berths, chances);
}

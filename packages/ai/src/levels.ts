// The three simple levels. `expert` has a folder of its own.
import { type Chart, coordinateOf, Random } from '@battleship/engine';
import { berthsIn } from './inference/bits.ts';
import { type Position, positionOf, sumByCell } from './inference/position.ts';
import { power, sumOf } from './inference/vectors.ts';
import { candidateCells, pickCells } from './pick.ts';

/** Any cells that have not been fired at. */
export function easyShots(chart: Chart, seed: number, count: number): number[] {
  return candidateCells(chart, seed).slice(0, count);
}

const POSSIBLE = 1;
const ON_LATTICE = 2;

/** Hunts on diagonals that the shortest ship cannot slip between, then finishes what it has hit. */
export function mediumShots(chart: Chart, seed: number, count: number): number[] {
  const position = positionOf(chart);
  const period = Math.min(...chart.afloat.map(({ length }) => length));
  const offset = new Random(seed, 'lattice').below(period);
  const ratings = new Float64Array(chart.marks.length);
  for (const berth of berthsIn(position.open)) {
    const hits = hitsOn(position, berth);
    for (const cell of position.index.cellsAt(berth)) {
      const { row, column } = coordinateOf(chart.rules, cell);
      const hunting = (row + column) % period === offset ? ON_LATTICE : POSSIBLE;
      const isBesideHit = hits.some((hit) =>
        [1, chart.rules.columns].includes(Math.abs(hit - cell)),
      );
      // The more hits a ship through this cell would explain, the sooner it is tried.
      const rating = isBesideHit ? ON_LATTICE + hits.length : hunting;
      ratings[cell] = Math.max(ratings[cell] as number, rating);
    }
  }
  return pickCells(position, candidateCells(chart, seed), count, () => ratings);
}

/** How much likelier a berth becomes with each hit that it explains. */
const HIT_WEIGHT = 32;
const MAX_HITS_WEIGHED = 20;

/** Placement density: fires where the most berths overlap, each ship counted on its own. */
export function hardShots(chart: Chart, seed: number, count: number): number[] {
  const position = positionOf(chart);
  const { index, open, afloat } = position;
  const shares = new Float64Array(32 * index.words);
  for (const squadron of index.squadrons) {
    const berths = berthsIn(open, squadron);
    for (const berth of berths) {
      shares[berth] = power(HIT_WEIGHT, Math.min(MAX_HITS_WEIGHED, hitsOn(position, berth).length));
    }
    const [ships, total] = [afloat[squadron.rank] as number, sumOf(shares, berths)];
    for (const berth of berths) shares[berth] = (ships * (shares[berth] as number)) / total;
  }
  // One shot of a salvo is enough to find an untouched ship.
  const isFound = (berth: number, picked: readonly number[]): boolean =>
    picked.some((cell) => index.cellsAt(berth).includes(cell)) &&
    hitsOn(position, berth).length === 0;
  return pickCells(position, candidateCells(chart, seed), count, (picked) => {
    const berths = berthsIn(open).filter((berth) => !isFound(berth, picked));
    return sumByCell(position, berths, shares);
  });
}

function hitsOn({ index, marks }: Position, berth: number): number[] {
  return index.cellsAt(berth).filter((cell) => marks[cell] === 'hit');
}

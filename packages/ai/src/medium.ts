import { type Chart, type Coordinate, coordinateOf, Random } from '@battleship/engine';
import { aim } from './aim.ts';
import { prospectsOf } from './prospects.ts';

const POSSIBLE = 1;
const ON_LATTICE = 2;

/** Hunts on diagonals that the shortest ship cannot slip between, then finishes what it has hit. */
export function mediumShot(chart: Chart, seed: number): Coordinate {
  const prospects = prospectsOf(chart);
  const spacing = Math.min(...prospects.map(({ size }) => size.length));
  const offset = new Random(seed, 'lattice').below(spacing);
  const scores = new Float64Array(chart.marks.length);

  for (const { cells, hits } of prospects.flatMap(({ berths }) => berths)) {
    for (const cell of cells) {
      const { row, column } = coordinateOf(chart.rules, cell);
      const hunting = (row + column) % spacing === offset ? ON_LATTICE : POSSIBLE;
      // The more hits a ship through this cell would explain, the sooner it is tried.
      const score = hits > 0 && isBesideHit(chart, cells, cell) ? ON_LATTICE + hits : hunting;
      scores[cell] = Math.max(scores[cell] as number, score);
    }
  }
  return aim(chart, prospects, scores, seed);
}

function isBesideHit({ rules, marks }: Chart, hull: readonly number[], cell: number): boolean {
  return hull.some(
    (part) => marks[part] === 'hit' && [1, rules.columns].includes(Math.abs(part - cell)),
  );
}

import type { Chart, Coordinate } from '@battleship/engine';
import { aim } from './aim.ts';
import { prospectsOf } from './prospects.ts';

/** How much likelier a berth becomes with each hit that it explains. */
const HIT_WEIGHT = 32;
const MAX_HITS_WEIGHED = 20;

/** Placement density: fires where the most berths overlap, each ship counted on its own. */
export function hardShot(chart: Chart, seed: number): Coordinate {
  const prospects = prospectsOf(chart);
  const density = new Float64Array(chart.marks.length);
  for (const { count, berths } of prospects) {
    // Where sinkings go unannounced, a berth of nothing but hits tells of a ship that may be gone.
    const total = berths.reduce((sum, { hits }) => sum + weightOf(hits), 0);
    for (const { cells, hits } of berths) {
      const share = (count * weightOf(hits)) / total;
      for (const cell of cells) density[cell] = (density[cell] as number) + share;
    }
  }
  return aim(chart, prospects, density, seed);
}

/** By multiplication, since `**` may round differently from one JavaScript engine to the next. */
function weightOf(hits: number): number {
  let weight = 1;
  for (let hit = 0; hit < hits && hit < MAX_HITS_WEIGHED; hit++) weight *= HIT_WEIGHT;
  return weight;
}

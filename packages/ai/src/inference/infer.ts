import { type Chart, Random } from '@battleship/engine';
import { balanceBerths } from './balance.ts';
import { berthsIn } from './bits.ts';
import type { Census } from './census.ts';
import { countLayouts } from './count.ts';
import { type Position, positionOf, spread } from './position.ts';
import { sampleLayouts } from './sample.ts';

/** Work is counted in words of berth sets read, never in time, so that every machine agrees. */
export const HINT_BUDGET = 64_000_000;
export const REVIEW_BUDGET = 5_000_000;

export interface InferOptions {
  /** Varies the sample, where one is drawn. */
  readonly seed?: number;
  /** The work allowed for sampling, and again for counting. `HINT_BUDGET` by default. */
  readonly budget?: number;
}

export interface Inference {
  /** Whether every layout was counted. If not, the other two are estimates. */
  readonly exact: boolean;
  /** The layouts that fit the chart. Ships of one size are interchangeable. */
  readonly layouts: bigint;
  /** Each cell's chance of holding a ship, in reading order. 0 only where none can be. */
  readonly probabilities: Float64Array;
}

/** With this many cells and ships afloat or fewer, counting is quick, and is always finished. */
const SMALL = { cells: 64, ships: 4 };

/** At best, counting gets through this many layouts for each unit of work. */
const LAYOUTS_PER_WORK = 8;

/** How many sampled layouts the rough chances are worth. They matter only where few are found. */
const ROUGH_WORTH = 2;

/** What the chart says of each cell, with all the layouts that fit it equally likely. */
export function infer(
  chart: Chart,
  { seed = 0, budget = HINT_BUDGET }: InferOptions = {},
): Inference {
  const position = positionOf(chart);
  const isSmall = chart.marks.length <= SMALL.cells && chart.afloat.length <= SMALL.ships;
  const quick = countLayouts(position, isSmall ? Number.POSITIVE_INFINITY : budget / 8);
  if (quick) return counted(position, quick);

  const rough = balanceBerths(position, budget / 4);
  const random = new Random(seed, 'inference', chart.shots.length);
  const pilot = sampleLayouts(position, rough, random, budget / 16);
  const mayFit = pilot.worth === 0 || pilot.layouts <= LAYOUTS_PER_WORK * budget;
  const census = mayFit ? countLayouts(position, budget) : undefined;
  if (census) return counted(position, census);

  const { layouts, tally, worth } = sampleLayouts(position, rough, random, budget);
  const trust = worth / (worth + ROUGH_WORTH);
  const chances = rough.map(
    (chance, berth) => (1 - trust) * chance + (trust * (tally[berth] as number)) / layouts,
  );
  return {
    exact: false,
    layouts: BigInt(Math.max(1, Math.round(layouts))),
    probabilities: chancesOfCells(position, chances, 1),
  };
}

function counted(position: Position, { layouts, tally }: Census): Inference {
  const probabilities = chancesOfCells(position, tally, Math.max(1, layouts));
  return { exact: true, layouts: BigInt(layouts), probabilities };
}

function chancesOfCells(position: Position, tally: Float64Array, total: number): Float64Array {
  return spread(position, berthsIn(position.open), tally).map((sum, cell) => {
    const mark = position.marks[cell];
    return mark === 'hit' || mark === 'sunk' ? 1 : Math.min(1, sum / total);
  });
}

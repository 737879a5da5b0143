import { type Chart, Random } from '@battleship/engine';
import { berthsIn } from './bits.ts';
import { countLayouts, type LayoutCount } from './count.ts';
import { isSurelySea, isSurelyShip } from './list.ts';
import { type Position, positionOf, sumByCell } from './position.ts';
import { sampleLayouts } from './sample.ts';
import { scaledChances } from './scaling.ts';

export interface InferOptions {
  /** Varies the sample, where one is drawn. */
  readonly seed?: number;
  /**
   * The work allowed for counting, and again for sampling. It is measured in 32-bit words read,
   * never in time, so that every machine agrees. By default 64 million: well under a second.
   */
  readonly budget?: number;
}

export interface Inference {
  /** Whether every layout was counted. If not, the other two are estimates. */
  readonly exact: boolean;
  /**
   * The layouts that fit the chart. Ships of one size are interchangeable. It is `null` where too
   * few were found to tell, and the probabilities are then only rough.
   */
  readonly layouts: bigint | null;
  /** Each cell's chance of holding a ship, in reading order. 0 and 1 only where proved. */
  readonly probabilities: Float64Array;
}

const DEFAULT_BUDGET = 64_000_000;

/** With this many cells and ships afloat or fewer, counting is quick, and is always finished. */
const SMALL = { cells: 64, ships: 4 };

/** At best, counting gets through this many layouts for each unit of work. */
const LAYOUTS_PER_WORK = 8;

/** How many sampled layouts the scaled chances are worth. They matter only where few are found. */
const SCALING_WORTH = 2;

/** The effective size from which a sample gives the count to about a tenth. */
const ENOUGH_TO_COUNT = 100;

/** An estimate stays this far from 0 and 1, unless a search proves it. */
const DOUBT = 0.001;

/** What the chart says of each cell, with all the layouts that fit it equally likely. */
export function infer(
  chart: Chart,
  { seed = 0, budget = DEFAULT_BUDGET }: InferOptions = {},
): Inference {
  const position = positionOf(chart);
  const isSmall = chart.marks.length <= SMALL.cells && chart.afloat.length <= SMALL.ships;
  const quick = countLayouts(position, isSmall ? Number.POSITIVE_INFINITY : budget / 8);
  if (quick) return counted(position, quick);

  const scaled = scaledChances(position, budget / 4);
  const random = new Random(seed, 'inference', chart.shots.length);
  const pilot = sampleLayouts(position, scaled, random, budget / 16);
  const mayFit = pilot.effectiveSize === 0 || pilot.layouts <= LAYOUTS_PER_WORK * budget;
  const count = mayFit ? countLayouts(position, budget) : undefined;
  if (count) return counted(position, count);

  const { layouts, tally, effectiveSize } = sampleLayouts(position, scaled, random, budget);
  const trust = effectiveSize / (effectiveSize + SCALING_WORTH);
  const chances = scaled.map(
    (chance, berth) => (1 - trust) * chance + (trust * (tally[berth] as number)) / (layouts || 1),
  );
  return {
    exact: false,
    layouts: effectiveSize >= ENOUGH_TO_COUNT ? BigInt(Math.round(layouts)) : null,
    probabilities: byCell(position, chances, (chance, cell) =>
      provedOrDoubted(position, cell, chance, budget / chart.marks.length),
    ),
  };
}

function counted(position: Position, { layouts, tally }: LayoutCount): Inference {
  const probabilities = byCell(position, tally, (sum) => sum / (layouts || 1));
  return { exact: true, layouts: BigInt(layouts), probabilities };
}

function provedOrDoubted(position: Position, cell: number, chance: number, budget: number): number {
  if (chance < DOUBT) return chance === 0 || isSurelySea(position, cell, budget) ? 0 : DOUBT;
  if (chance > 1 - DOUBT) return isSurelyShip(position, cell, budget) ? 1 : 1 - DOUBT;
  return chance;
}

/** Sums the berths' weights on each cell, and turns the sums of the unknown cells into chances. */
function byCell(
  position: Position,
  weights: Float64Array,
  chanceOf: (sum: number, cell: number) => number,
): Float64Array {
  return sumByCell(position, berthsIn(position.open), weights).map((sum, cell) => {
    const mark = position.marks[cell];
    return mark === 'unknown' ? chanceOf(sum, cell) : Number(mark !== 'miss');
  });
}

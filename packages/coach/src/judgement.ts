import { computerShots, type Expectation, infer } from '@battleship/ai';
import { type Chart, type Coordinate, indexOf, isOnBoard, isSameCell } from '@battleship/engine';
import { likeliestCell, likeliestFirst, ROUNDING } from './hint.ts';

/** From best to worst. The last four are mistakes. */
export type Verdict = 'best' | 'planned' | 'good' | 'weak' | 'poor' | 'left-wounded' | 'impossible';

/** A shot's merit. What it went on to hit plays no part. */
export interface Judgement {
  /** Its chance of hitting. */
  readonly probability: number;
  /**
   * The likeliest cell, leaving aside the rest of its salvo, and that cell's chance. It is the shot
   * itself exactly when the verdict is `best`.
   */
  readonly best: Coordinate;
  readonly bestProbability: number;
  /** Whether the chances were counted rather than estimated. */
  readonly exact: boolean;
  readonly verdict: Verdict;
  /** Its chance as a share of par, which is the chance of the cell that `expert` would pick. At most 1. */
  readonly accuracy: number;
  /** The chance that it gave away against par. */
  readonly cost: number;
  /** Every cell's chance, in reading order: what it was judged by, and a heat map's source. */
  readonly probabilities: Float64Array;
}

/** Estimates cannot be told apart within this share of the greater, up to the worst error measured. */
const NOISE = { share: 0.05, most: 0.02 };
const GOOD = 0.8;
const WEAK = 0.5;

/** The work for one position. Ordinary games have few to estimate, so each can have more. */
export function reviewBudgetFor({ rules, marks }: Chart): number {
  return marks.length <= 100 && rules.fleet.length <= 5 ? 10_000_000 : 5_000_000;
}

/**
 * Judges a shot, or each shot of a salvo, by the chart before it. Chances and par assume no habit.
 * A cell that `expert` picks with another `expectation` of the fleet is no mistake either.
 */
export function judgeShots(
  chart: Chart,
  cells: readonly Coordinate[],
  seed: number,
  expectation: Expectation = 'uniform',
): Judgement[] {
  const { probabilities, exact } = infer(chart, { seed, budget: reviewBudgetFor(chart) });
  const chanceAt = (at: Coordinate): number => probabilities[indexOf(chart.rules, at)] as number;
  const experts = computerShots(chart, 'expert', seed, cells.length, 'uniform');
  // Worked out only for a shot that needs the excuse, since it costs as much as par does.
  let byHabits: Coordinate[] | undefined;
  const readsHabits = (at: Coordinate): boolean => {
    if (expectation === 'uniform') return false;
    byHabits ??= computerShots(chart, 'expert', seed, cells.length, expectation);
    return byHabits.some((cell) => isSameCell(cell, at));
  };
  // Where the two salvos differ, their cells are paired off in order of chance.
  const ownOnly = likeliestFirst(chart, probabilities, without(cells, experts));
  const expertsOnly = likeliestFirst(chart, probabilities, without(experts, cells));

  return cells.map((at) => {
    const parCell = expertsOnly[ownOnly.indexOf(at)] ?? at;
    const likeliest = likeliestCell(chart, probabilities, parCell, without(cells, [at]));
    const noise = exact ? 0 : Math.min(NOISE.most, NOISE.share * chanceAt(likeliest));
    const isBest = chanceAt(at) >= chanceAt(likeliest) - noise - ROUNDING;
    const best = isBest ? at : likeliest;
    const [probability, bestProbability, par] = [chanceAt(at), chanceAt(best), chanceAt(parCell)];
    // A salvo may have more shots than there are cells that can hold a ship.
    const isImpossible = probability === 0 && bestProbability > 0;
    const isPlanned =
      !isBest && !isImpossible && (probability >= par - ROUNDING || readsHabits(at));
    const cost = isBest || isPlanned ? 0 : par - probability;
    const accuracy = isImpossible ? 0 : cost === 0 ? 1 : probability / par;

    const verdict = (): Verdict => {
      if (isImpossible) return 'impossible';
      if (isBest) return 'best';
      if (isPlanned) return 'planned';
      if (accuracy >= GOOD) return 'good';
      const hasLeft = isBesideHit(chart, best) && !cells.some((cell) => isBesideHit(chart, cell));
      if (hasLeft) return 'left-wounded';
      return accuracy >= WEAK ? 'weak' : 'poor';
    };
    return {
      probability,
      best,
      bestProbability,
      exact,
      verdict: verdict(),
      accuracy,
      cost,
      probabilities,
    };
  });
}

function without(cells: readonly Coordinate[], others: readonly Coordinate[]): Coordinate[] {
  return cells.filter((at) => !others.some((other) => isSameCell(at, other)));
}

function isBesideHit({ rules, marks }: Chart, { row, column }: Coordinate): boolean {
  return [-1, 1]
    .flatMap((step) => [
      { row: row + step, column },
      { row, column: column + step },
    ])
    .some((at) => isOnBoard(rules, at) && marks[indexOf(rules, at)] === 'hit');
}

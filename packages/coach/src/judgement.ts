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
  /** The chance of the cell that `expert` would pick. Where that is the shot's own cell, its own. */
  readonly par: number;
  /** Its chance as a share of par. At most 1. */
  readonly accuracy: number;
  /** The chance that it gave away against par. */
  readonly cost: number;
  /** Every cell's chance, in reading order: what it was judged by, and a heat map's source. */
  readonly probabilities: Float64Array;
}

/** Which cells count as `expert`'s picks: those that it picks with this expectation, or those fired at. */
export type Standard = Expectation | 'as-fired';

/** Estimates cannot be told apart within this share of the greater, up to the worst error measured. */
const NOISE = { share: 0.05, most: 0.02 };
const GOOD = 0.8;
const WEAK = 0.5;

/** The work for one position. Ordinary games have few to estimate, so each can have more. */
export function reviewBudgetFor({ rules, marks }: Chart): number {
  return marks.length <= 100 && rules.fleet.length <= 5 ? 10_000_000 : 5_000_000;
}

/**
 * Judges a shot, or each shot of a salvo, by the chart before it. Chances assume no habit, and par
 * is what `expert` picks with no habit in mind. A cell that it picks by the `standard` is par too.
 */
export function judgeShots(
  chart: Chart,
  cells: readonly Coordinate[],
  seed: number,
  standard: Standard = 'uniform',
): Judgement[] {
  const { probabilities, exact } = infer(chart, { seed, budget: reviewBudgetFor(chart) });
  const chanceAt = (at: Coordinate): number => probabilities[indexOf(chart.rules, at)] as number;
  const experts = computerShots(chart, 'expert', seed, cells.length, 'uniform');
  // Worked out only for a shot that falls short, since it costs as much as the first picks do.
  let picks = standard === 'as-fired' ? cells : standard === 'uniform' ? experts : undefined;
  const isPicked = (at: Coordinate): boolean => {
    picks ??= computerShots(chart, 'expert', seed, cells.length, standard as Expectation);
    return picks.some((cell) => isSameCell(cell, at));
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
    const [probability, bestProbability] = [chanceAt(at), chanceAt(best)];
    // A salvo may have more shots than there are cells that can hold a ship.
    const isImpossible = probability === 0 && bestProbability > 0;
    const isShort = probability < chanceAt(parCell) - ROUNDING;
    // Chances are shown in whole per cent, and "22%, par 22%" must not read as a mistake.
    const readsAsPar =
      probability >= GOOD * chanceAt(parCell) &&
      Math.round(100 * probability) === Math.round(100 * chanceAt(parCell));
    const isExcused = isShort && (isBest || readsAsPar || (!isImpossible && isPicked(at)));
    const par = isExcused ? probability : chanceAt(parCell);
    const cost = isShort ? par - probability : 0;
    const accuracy = isImpossible ? 0 : cost === 0 ? 1 : probability / par;

    const verdict = (): Verdict => {
      if (isImpossible) return 'impossible';
      if (isBest) return 'best';
      if (cost === 0) return 'planned';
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
      par,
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

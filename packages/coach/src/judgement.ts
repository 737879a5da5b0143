import { REVIEW_BUDGET } from '@battleship/ai';
import { type Chart, type Coordinate, indexOf, isOnBoard } from '@battleship/engine';
import { outlookOf, ROUNDING } from './outlook.ts';

/** From best to worst. The last four are mistakes. */
export const VERDICTS = [
  'best',
  'planned',
  'good',
  'weak',
  'poor',
  'left-wounded',
  'impossible',
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A shot's merit. What it went on to hit plays no part. */
export interface Judgement {
  /** Its chance of hitting. */
  readonly probability: number;
  /** The likeliest cell, and that cell's chance. */
  readonly best: Coordinate;
  readonly bestProbability: number;
  /** Whether the chances were counted rather than estimated. */
  readonly exact: boolean;
  readonly verdict: Verdict;
  /** Its chance as a share of par, which is the chance of the cell that `expert` would pick. At most 1. */
  readonly accuracy: number;
  /** The chance that it gave away against par. */
  readonly cost: number;
}

/** Estimates this close cannot be told apart. */
const AS_GOOD_AS_BEST = 0.95;
const GOOD = 0.8;
const WEAK = 0.5;

/** Games up to this size have few positions to estimate, so each can have more work. */
const ORDINARY = { cells: 100, ships: 5, budgets: 2 };

export function reviewBudgetFor({ rules, marks }: Chart): number {
  const isOrdinary = marks.length <= ORDINARY.cells && rules.fleet.length <= ORDINARY.ships;
  return (isOrdinary ? ORDINARY.budgets : 1) * REVIEW_BUDGET;
}

export function judgeShot(chart: Chart, at: Coordinate, seed: number): Judgement {
  const { probabilities, exact, best, expert } = outlookOf(chart, seed, reviewBudgetFor(chart));
  const chanceAt = (cell: Coordinate): number =>
    probabilities[indexOf(chart.rules, cell)] as number;
  const [probability, bestProbability, par] = [chanceAt(at), chanceAt(best), chanceAt(expert)];
  const isBest = probability >= bestProbability * (exact ? 1 : AS_GOOD_AS_BEST) - ROUNDING;
  const cost = isBest || probability >= par - ROUNDING ? 0 : par - probability;
  const accuracy = probability === 0 ? 0 : cost === 0 ? 1 : probability / par;

  const verdict = (): Verdict => {
    if (probability === 0) return 'impossible';
    if (isBest) return 'best';
    if (cost === 0) return 'planned';
    if (accuracy >= GOOD) return 'good';
    if (isBesideHit(chart, best) && !isBesideHit(chart, at)) return 'left-wounded';
    return accuracy >= WEAK ? 'weak' : 'poor';
  };
  return { probability, best, bestProbability, exact, verdict: verdict(), accuracy, cost };
}

function isBesideHit({ rules, marks }: Chart, { row, column }: Coordinate): boolean {
  return [-1, 1]
    .flatMap((step) => [
      { row: row + step, column },
      { row, column: column + step },
    ])
    .some((at) => isOnBoard(rules, at) && marks[indexOf(rules, at)] === 'hit');
}

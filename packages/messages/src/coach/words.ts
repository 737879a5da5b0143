import type { Verdict } from '@battleship/coach';

/** The coach's words, in the terminal and on the page. Numbers arrive already written out. */
export interface CoachWords {
  readonly verdicts: Readonly<Record<Verdict, string>>;
  chancesFor(player: string): string;
  layoutsCounted(layouts: string): string;
  layoutsEstimated(layouts: string): string;
  advised(cell: string, chance: string): string;
  expertWould(cell: string, chance: string): string;
  readonly columns: Readonly<
    Record<'player' | 'shot' | 'result' | 'chance' | 'best' | 'verdict', string>
  >;
  /** Explains the ~ before a chance. */
  readonly estimateNote: string;
  readonly noShots: string;
  readonly accuracy: string;
  readonly luck: string;
  hitsAgainstExpected(hits: string, expected: string): string;
  readonly costliest: string;
  readonly noCostlyShots: string;
  readonly shotsFired: string;
  readonly expertShots: string;
  readonly whenGameIsOver: string;
}

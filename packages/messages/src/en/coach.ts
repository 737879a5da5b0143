import type { Verdict } from '@battleship/coach';

/** The coach's words, in the terminal and on the page. Numbers arrive already written out. */
export interface CoachWords {
  readonly verdicts: Readonly<Record<Verdict, string>>;
  chancesFor(player: string): string;
  layoutsCounted(layouts: string): string;
  layoutsEstimated(layouts: string): string;
  /** In place of a count that is not known. */
  readonly rough: string;
  advised(cell: string, chance: string): string;
  advisedSalvo(cells: string): string;
  expertWould(cell: string, chance: string): string;
  readonly columns: Readonly<
    Record<'turn' | 'player' | 'shot' | 'result' | 'chance' | 'par' | 'best' | 'verdict', string>
  >;
  readonly parNote: string;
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

export const coach: CoachWords = {
  verdicts: {
    best: 'the best chance',
    planned: "as good as expert's choice",
    good: 'a good shot',
    weak: 'a likelier cell was on offer',
    poor: 'a long shot',
    'left-wounded': 'left a wounded ship',
    impossible: 'no ship could be there',
  },
  chancesFor: (player) => `${player} to fire. Chance of a hit, in per cent:`,
  layoutsCounted: (layouts) => `Exact. Layouts that fit: ${layouts}`,
  layoutsEstimated: (layouts) => `Estimated. Layouts that fit: about ${layouts}`,
  rough: 'Rough figures: the board is too crowded to count the layouts that fit',
  advisedSalvo: (cells) => `Advised salvo: ${cells}`,
  advised: (cell, chance) => `Advised shot: ${cell} (${chance})`,
  expertWould: (cell, chance) => `Planning further ahead, expert would fire at ${cell} (${chance})`,
  columns: {
    turn: 'Turn',
    player: 'Player',
    shot: 'Shot',
    result: 'Result',
    chance: 'Chance',
    par: 'Par',
    best: 'Best',
    verdict: 'Verdict',
  },
  parNote:
    'Par is the chance of the cell that expert would pick. A verdict compares the shot with par.',
  estimateNote: '~ marks an estimate',
  noShots: 'No shot has been fired yet',
  accuracy: 'Accuracy',
  luck: 'Luck',
  hitsAgainstExpected: (hits, expected) => `hits: ${hits}, expected: ${expected}`,
  costliest: 'Costliest shots',
  noCostlyShots: 'none',
  shotsFired: 'Shots fired',
  expertShots: 'Expert would have needed',
  whenGameIsOver: 'shown when the game is over',
};

import { type Coordinate, isOnBoard, isSameCell } from './grid.ts';
import { MAX_SEED } from './random.ts';
import type { Refusal } from './refusal.ts';
import { checkRules, type Rules } from './rules.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const DIALOGUES = ['italian', 'slagskip'] as const;
export type Dialogue = (typeof DIALOGUES)[number];

export interface Computer {
  readonly level: Level;
  /** Shots still to fire before the level takes over. */
  readonly script?: readonly Coordinate[];
}

/** What is settled before the first ship is placed. */
export interface Setup {
  readonly rules: Rules;
  /** Player Two, unless two people play. */
  readonly computer?: Computer;
  /** The console dialogue that the game resumes in. */
  readonly dialogue: Dialogue;
  readonly seed: number;
}

/** The dialogue for a game that did not begin in one. */
export function dialogueFor(rules: Rules, computer: Computer | undefined): Dialogue {
  return computer && rules.announce ? 'italian' : 'slagskip';
}

export function checkSetup({ rules, computer, dialogue, seed }: Setup): Refusal | undefined {
  if (!Number.isSafeInteger(seed) || seed < 0) return { code: 'seed-range', limit: MAX_SEED };
  if (dialogue === 'italian' && !rules.announce) return { code: 'dialogue-needs-announce' };
  if (dialogue === 'italian' && !computer) return { code: 'dialogue-needs-computer' };
  return checkRules(rules) ?? checkScript(rules, computer?.script ?? []);
}

function checkScript(rules: Rules, script: readonly Coordinate[]): Refusal | undefined {
  for (const [index, at] of script.entries()) {
    if (!isOnBoard(rules, at)) return { code: 'script-off-board', at };
    if (script.findIndex((other) => isSameCell(other, at)) < index)
      return { code: 'script-repeats', at };
  }
  return undefined;
}

import * as v from 'valibot';
import { type Coordinate, isOnBoard, isSameCell } from './grid.ts';
import { MAX_SEED } from './random.ts';
import { checkShape, type Refusal } from './refusal.ts';
import { checkRules, type Rules, rulesSchema } from './rules.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const DIALOGUES = ['italian', 'slagskip'] as const;
export type Dialogue = (typeof DIALOGUES)[number];

export interface Computer {
  readonly level: Level;
  /** Shots still to fire before the level takes over. */
  readonly script?: readonly Coordinate[];
  /** What it remembered when the game began: JSON that the engine only carries. It is never saved. */
  readonly memory?: unknown;
}

/** What is settled before the first ship is placed. */
export interface Setup {
  readonly rules: Rules;
  /** Player Two, unless two people play. */
  readonly computer?: Computer;
  /** The console dialogue that the game resumes in. Without it, `dialogueFor` chooses. */
  readonly dialogue?: Dialogue;
  readonly seed: number;
  /** With `together`, the players place in either order or at once. Otherwise Player One begins. */
  readonly placement?: 'together';
}

/** A setup as a game holds it, with its dialogue chosen. */
export type FullSetup = Setup & { readonly dialogue: Dialogue };

const cells = v.array(v.object({ row: v.number(), column: v.number() }));
const setupSchema = v.object({
  rules: rulesSchema,
  computer: v.optional(v.object({ level: v.picklist(LEVELS), script: v.nullish(cells) })),
  dialogue: v.optional(v.picklist(DIALOGUES)),
  placement: v.optional(v.literal('together')),
});

/** The dialogue for a game that did not begin in one. */
export function dialogueFor(rules: Rules, computer: Computer | undefined): Dialogue {
  return computer && rules.announce ? 'italian' : 'slagskip';
}

export function checkSetup(setup: Setup): Refusal | undefined {
  const malformed = checkShape(setupSchema, { ...setup, computer: setup.computer || undefined });
  if (malformed) return malformed;
  const { rules, computer, dialogue, seed } = setup;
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

import { type Chart, type Coordinate, Random, type Rules, Target } from '@battleship/engine';
import type { Respondent } from './entrants/entrant.ts';
import { type Fault, type FaultInGame, shotFault } from './entrants/protocol.ts';
import { type HabitName, hide } from './habits.ts';
import { noTiming, recordMove, type Timing } from './timing.ts';

/** Everything besides the shooter that the results depend on. */
export interface ArenaConditions {
  readonly rules: Rules;
  readonly habit: HabitName;
  readonly games: number;
  readonly seed: number;
}

/** The games from `first`, up to but not including `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
}

export type BatchResult =
  | { readonly turns: readonly number[]; readonly timing: Timing; readonly fault?: undefined }
  | { readonly fault: FaultInGame };

/** A game's fleet and seed depend on the conditions and its number alone. */
export async function playBatch(
  { rules, habit, seed }: ArenaConditions,
  { first, end }: Batch,
  ask: Respondent['ask'],
): Promise<BatchResult> {
  const turns: number[] = [];
  const timing = noTiming();
  for (let game = first; game < end; game++) {
    const ships = hide(habit, rules, new Random(seed, 'arena fleet', game));
    const target = new Target(rules, { ...rules, ships });
    const gameSeed = new Random(seed, 'arena shooter', game).word();
    let turn = 0;
    for (; !target.isDefeated; turn++) {
      const { chart } = target;
      const answer = await ask({
        seed: gameSeed,
        chart,
        ...(rules.salvo && { count: salvoSize(chart) }),
      });
      if (answer.fault) return { fault: { ...answer.fault, game } };
      recordMove(timing, answer.ms);
      const fault = fire(target, answer.cells ?? []);
      if (fault) return { fault: { ...fault, game } };
    }
    turns.push(turn);
  }
  return { turns, timing };
}

/** Nobody fires back, so the shooter keeps a whole fleet. */
function salvoSize({ rules, marks }: Chart): number {
  return Math.min(rules.fleet.length, marks.filter((mark) => mark === 'unknown').length);
}

/** Cells after a winning one are checked too, since a salvo is taken or refused whole. */
function fire(target: Target, cells: readonly Coordinate[]): Fault | undefined {
  for (const at of cells) {
    const refusal = target.checkShot(at);
    if (refusal) return shotFault(refusal.code, [at]);
    target.fire(at);
  }
  return undefined;
}

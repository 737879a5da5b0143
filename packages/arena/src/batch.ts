import { computerShots } from '@battleship/ai';
import { type Chart, type Coordinate, type Level, Random, Target } from '@battleship/engine';
import { type Answer, detailOf, type Question } from './answer.ts';
import type { Conditions, Fault, FaultInGame } from './conditions.ts';
import { hide } from './habits.ts';
import { noTiming, recordMove, type Timing } from './timing.ts';

/** The games from `first`, up to but not including `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
}

export type BatchResult =
  | { readonly turns: readonly number[]; readonly timing: Timing; readonly fault?: undefined }
  | { readonly fault: FaultInGame };

/** A thread or a process that plays one shooter's batches, one at a time, until a fault. */
export interface Runner {
  play(batch: Batch): Promise<BatchResult>;
  stop(): Promise<void>;
}

/** A game's fleet and seed depend on the conditions and its number alone. */
export async function playBatch(
  { rules, habit, seed }: Conditions,
  { first, end }: Batch,
  ask: (question: Question) => Answer | Promise<Answer>,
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
      const fault = fire(target, answer.cells);
      if (fault) return { fault: { ...fault, game } };
    }
    turns.push(turn);
  }
  return { turns, timing };
}

export function askLevel(level: Level, { seed, chart, count }: Question): Answer {
  const start = performance.now();
  const cells = computerShots(chart, level, seed, count);
  return { cells, ms: performance.now() - start };
}

/** Nobody fires back, so the shooter keeps a whole fleet. */
function salvoSize({ rules, marks }: Chart): number {
  return Math.min(rules.fleet.length, marks.filter((mark) => mark === 'unknown').length);
}

/** Cells after a winning one are checked too, since a salvo is taken or refused whole. */
function fire(target: Target, cells: readonly Coordinate[]): Fault | undefined {
  for (const at of cells) {
    const refusal = target.checkShot(at);
    if (refusal) {
      const code = refusal.code === 'shot-repeated' ? 'repeated' : 'off-board';
      return { code, detail: detailOf(at) };
    }
    target.fire(at);
  }
  return undefined;
}

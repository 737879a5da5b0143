import { inspect } from 'node:util';
import { STRATEGIES } from '@battleship/ai';
import { type Chart, type Coordinate, Random, Target } from '@battleship/engine';
import { hide } from './habits.ts';
import type { Entrant, Fault, Heat, HeatResult, Match } from './match.ts';
import { Pulse } from './pulse.ts';
import { noTiming, recordMove } from './timing.ts';

type Shooter = (chart: Chart, seed: number) => unknown;

const MAX_DETAIL = 200;

/** Plays a heat on this thread. A game's fleet and seed depend on the match and its number alone. */
export async function playHeat(
  { rules, habit, seed }: Match,
  { entrant, first, end }: Heat,
  pulse = new Pulse(),
): Promise<HeatResult> {
  let shoot: Shooter;
  try {
    pulse.beat(first);
    shoot = await shooterOf(entrant);
  } catch (error) {
    return { fault: { code: 'cannot-load', game: first, detail: detailOf(error) } };
  }

  const shots: number[] = [];
  const timing = noTiming();
  for (let game = first; game < end; game++) {
    pulse.pause();
    const ships = hide(habit, rules, new Random(seed, 'arena fleet', game));
    const target = new Target(rules, { ...rules, ships });
    const gameSeed = new Random(seed, 'arena shooter', game).word();
    while (!target.isDefeated) {
      // A module gets a copy, so that writing on its chart harms nobody.
      const chart = 'module' in entrant ? structuredClone(target.chart) : target.chart;
      pulse.beat(game);
      const start = performance.now();
      let at: unknown;
      try {
        at = await shoot(chart, gameSeed);
      } catch (error) {
        return { fault: { code: 'threw', game, detail: detailOf(error) } };
      }
      recordMove(timing, performance.now() - start);
      const code = fire(target, at);
      if (code) return { fault: { code, game, detail: detailOf(at) } };
    }
    shots.push(target.chart.shots.length);
  }
  return { shots, timing };
}

async function shooterOf(entrant: Entrant): Promise<Shooter> {
  if ('level' in entrant) return STRATEGIES[entrant.level].shoot;
  const { default: shoot }: { default?: unknown } = await import(entrant.module);
  if (typeof shoot !== 'function') throw new TypeError('its default export is not a function');
  return shoot as Shooter;
}

function fire(target: Target, at: unknown): Fault['code'] | undefined {
  if (!isCell(at)) return 'not-a-cell';
  const refusal = target.checkShot(at);
  if (refusal) return refusal.code === 'shot-repeated' ? 'repeated' : 'off-board';
  target.fire(at);
  return undefined;
}

function isCell(at: unknown): at is Coordinate {
  const { row, column } = Object(at) as Partial<Coordinate>;
  return Number.isInteger(row) && Number.isInteger(column);
}

export function detailOf(value: unknown): string {
  const text = value instanceof Error ? String(value) : inspect(value, { breakLength: Infinity });
  return text.slice(0, MAX_DETAIL);
}

import {
  type Chart,
  type Coordinate,
  indexOf,
  type Level,
  type Move,
  Random,
  type Rules,
  type Ship,
  unwrap,
  type View,
} from '@battleship/engine';
import { easyShot } from './easy.ts';
import { expertFleet } from './expert/hide.ts';
import { expertShot } from './expert/shot.ts';
import { hardShot } from './hard.ts';
import { hideUniformly } from './hide.ts';
import { mediumShot } from './medium.ts';

export interface Strategy {
  /** The next shot. It depends on the chart and the seed alone. */
  shoot(chart: Chart, seed: number): Coordinate;
  /** Throws a `RefusalError` for a fleet that `packFleet` refuses. */
  hide(rules: Rules, random: Random): Ship[];
}

const hideAnywhere: Strategy['hide'] = (rules, random) => unwrap(hideUniformly(rules, random));

export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  easy: { shoot: easyShot, hide: hideAnywhere },
  medium: { shoot: mediumShot, hide: hideAnywhere },
  hard: { shoot: hardShot, hide: hideAnywhere },
  expert: { shoot: expertShot, hide: expertFleet },
};

/** The next scripted shot or, after those, the level's own. */
export function computerShot(level: Level, { enemy, script }: View, seed: number): Coordinate {
  const scripted = script.find((at) => enemy.marks[indexOf(enemy.rules, at)] === 'unknown');
  return scripted ?? STRATEGIES[level].shoot(enemy, seed);
}

export function computerFleet(level: Level, rules: Rules, seed: number): Ship[] {
  return STRATEGIES[level].hide(rules, new Random(seed, 'computer fleet'));
}

/**
 * What the computer does now in the seat whose view this is: lays its fleet and says that it is
 * ready, or fires. Nothing when it is not its turn. A fleet that is all placed stays where it lies.
 */
export function computerMoves(view: View, level: Level, seed: number): Move[] {
  const { player } = view;
  if (view.turn !== player) return [];
  if (view.phase === 'play') return [{ type: 'fire', player, at: computerShot(level, view, seed) }];
  const ready: Move = { type: 'ready', player };
  if (view.toPlace.length === 0) return [ready];
  const ships = STRATEGIES[level].hide(view.own.rules, new Random(seed, 'computer fleet', player));
  return [{ type: 'arrange', player, ships }, ready];
}

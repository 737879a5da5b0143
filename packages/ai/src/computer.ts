import {
  type Chart,
  type Coordinate,
  coordinateOf,
  indexOf,
  isSameCell,
  type Level,
  type Move,
  Random,
  type Rules,
  type Ship,
  shotMove,
  unwrap,
  type View,
} from '@battleship/engine';
import { expertShots } from './expert/expert.ts';
import { PRIORS, type PriorName } from './expert/habits.ts';
import { expertFleet } from './expert/hide.ts';
import { hideUniformly } from './hide.ts';
import { easyShots, hardShots, mediumShots } from './levels.ts';

const SHOOTERS = { easy: easyShots, medium: mediumShots, hard: hardShots, expert: expertShots };

/**
 * What the computer does now in the seat whose view this is: lays its fleet and is ready, or fires
 * one shot or salvo. Nothing when it has nothing to do. A fleet that is all placed stays as it is.
 */
export function computerMoves(view: View, level: Level, seed: number): Move[] {
  const { player, phase, turn } = view;
  if (phase === 'play') return turn === player ? [firingMove(view, level, seed)] : [];
  // While both place at once, nobody has the turn.
  if (phase === 'won' || view.ready[player] || (turn ?? player) !== player) return [];
  const ready: Move = { type: 'ready', player };
  if (view.toPlace.length === 0) return [ready];
  const ships = computerFleet(level, view.own.rules, new Random(seed, 'seat', player).word());
  return [{ type: 'arrange', player, ships }, ready];
}

/**
 * The `count` cells that a level calls next, chosen as a set, by the chart and the seed alone.
 * `expert` expects a fleet laid by `people`, unless it is told that all layouts are equally likely.
 */
export function computerShots(
  chart: Chart,
  level: Level,
  seed: number,
  count = 1,
  prior: PriorName = 'people',
): Coordinate[] {
  const open = chart.marks.filter((mark) => mark === 'unknown').length;
  if (!Number.isInteger(count) || count < 1 || count > open) {
    throw new RangeError(`Cannot call ${count} shots with ${open} cells left`);
  }
  if (chart.afloat.length === 0) throw new RangeError('No ship is left to fire at');
  const cells = SHOOTERS[level](chart, seed, count, PRIORS[prior]);
  return cells.map((cell) => coordinateOf(chart.rules, cell));
}

/** Where a level hides its ships. Throws a `RefusalError` for a fleet that does not fit. */
export function computerFleet(level: Level, rules: Rules, seed: number): Ship[] {
  const random = new Random(seed, 'computer fleet');
  return level === 'expert' ? expertFleet(rules, random) : unwrap(hideUniformly(rules, random));
}

/** Scripted shots go first, and the level calls the rest. */
function firingMove(view: View, level: Level, seed: number): Move {
  const { enemy, script, shotsDue } = view;
  const scripted = script.filter((at) => enemy.marks[indexOf(enemy.rules, at)] === 'unknown');
  const own = scripted.length < shotsDue ? computerShots(enemy, level, seed, shotsDue) : [];
  const others = own.filter((at) => !scripted.some((other) => isSameCell(at, other)));
  return shotMove(view, [...scripted, ...others].slice(0, shotsDue));
}

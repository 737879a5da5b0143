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
import { PRIORS } from './expert/habits.ts';
import { expertFleet } from './expert/hide.ts';
import { type Mixture, mixtureOf } from './expert/mixture.ts';
import { hideUniformly } from './hide.ts';
import { berthIndexOf } from './inference/berth-index.ts';
import { easyShots, hardShots, mediumShots } from './levels.ts';
import { evasionOf } from './memory/evasion.ts';
import { lessonOf } from './memory/lesson.ts';
import { type Memory, pastOf } from './memory/memory.ts';

/** What `expert` takes a fleet for: one that `people` lay, a `uniform` one, or a remembered enemy's. */
export type Expectation = keyof typeof PRIORS | Memory;

const SHOOTERS = { easy: easyShots, medium: mediumShots, hard: hardShots };

/**
 * What the computer does now in the seat whose view this is: lays its fleet and is ready, or fires
 * one shot or salvo. Nothing when it has nothing to do. A fleet that is all placed stays as it is.
 * `expert` fires and hides by its `memory` of this enemy, if it is given one.
 */
export function computerMoves(view: View, level: Level, seed: number, memory?: Memory): Move[] {
  const { player, phase, turn } = view;
  if (phase === 'play') return turn === player ? [firingMove(view, level, seed, memory)] : [];
  // While both place at once, nobody has the turn.
  if (phase === 'won' || view.ready[player] || (turn ?? player) !== player) return [];
  const ready: Move = { type: 'ready', player };
  if (view.toPlace.length === 0) return [ready];
  const ships = computerFleet(
    level,
    view.own.rules,
    new Random(seed, 'seat', player).word(),
    memory,
  );
  return [{ type: 'arrange', player, ships }, ready];
}

/** The `count` cells that a level calls next, chosen as a set, by these arguments alone. */
export function computerShots(
  chart: Chart,
  level: Level,
  seed: number,
  count = 1,
  expectation: Expectation = 'people',
): Coordinate[] {
  const open = chart.marks.filter((mark) => mark === 'unknown').length;
  if (!Number.isInteger(count) || count < 1 || count > open) {
    throw new RangeError(`Cannot call ${count} shots with ${open} cells left`);
  }
  if (chart.afloat.length === 0) throw new RangeError('No ship is left to fire at');
  const cells =
    level === 'expert'
      ? expertShots(chart, seed, count, mixtureFor(chart.rules, expectation))
      : SHOOTERS[level](chart, seed, count);
  return cells.map((cell) => coordinateOf(chart.rules, cell));
}

/** Where a level hides its ships. Throws a `RefusalError` for a fleet that does not fit. */
export function computerFleet(level: Level, rules: Rules, seed: number, memory?: Memory): Ship[] {
  const random = new Random(seed, 'computer fleet');
  if (level !== 'expert') return unwrap(hideUniformly(rules, random));
  return expertFleet(rules, random, evasionOf(rules, pastOf(memory, rules)));
}

function mixtureFor(rules: Rules, expectation: Expectation): Mixture {
  return expectation === 'people' || expectation === 'uniform'
    ? mixtureOf(berthIndexOf(rules), PRIORS[expectation])
    : lessonOf(expectation, rules).mixture;
}

/** Scripted shots go first, and the level calls the rest. */
function firingMove(view: View, level: Level, seed: number, memory?: Memory): Move {
  const { enemy, script, shotsDue } = view;
  const scripted = script.filter((at) => enemy.marks[indexOf(enemy.rules, at)] === 'unknown');
  const own = scripted.length < shotsDue ? computerShots(enemy, level, seed, shotsDue, memory) : [];
  const others = own.filter((at) => !scripted.some((other) => isSameCell(at, other)));
  return shotMove(view, [...scripted, ...others].slice(0, shotsDue));
}

import { computerFleet, hideUniformly } from '@battleship/ai';
import {
  type Coordinate,
  canCoexist,
  cellsOf,
  placementsOf,
  type Random,
  type Rules,
  type Ship,
  sizeOf,
  unwrap,
} from '@battleship/engine';

export const HABITS = [
  'uniform',
  'border',
  'clustered',
  'apart',
  'expert',
  'people',
  'no-touch',
  'people-no-touch',
  'inland',
] as const;
export type HabitName = (typeof HABITS)[number];

/** How much a ship prefers a place, given where the others lie. */
type Preference = (ship: Ship, others: readonly Ship[]) => number;

/** How often each ship moves: to a place that it likes best, or to one drawn by its preference. */
const ROUNDS = { best: 3, drawn: 12 };

/** Ships that keep apart are content with this many lines of water between them. */
const WIDE_GAP = 3;

/** The preference for a place that breaks a habit, which is taken only where no other is free. */
const LAST_RESORT = 1e-12;

/**
 * A ship's preference is the product of these over its cells: a corner, then each ring from the edge
 * inwards, and 1 beyond. They are fitted so that `classic` fleets cover the rings as often as the 59,708 fleets
 * that people laid in cliambrown/battleship-data (MIT licence).
 */
const RING_WEIGHTS = { corner: 2.449, rings: [1.182, 1.138, 1.02, 0.982] };

/** A legal layout, as someone with this habit would lay it. */
export function hide(habit: HabitName, rules: Rules, random: Random): Ship[] {
  const byRings: Preference = (ship) =>
    cellsOf(ship).reduce((product, at) => product * cellWeight(rules, at), 1);
  const untouching: Preference = (ship, others) =>
    onlyIf(others.every((other) => gapBetween(ship, other) > 0));
  switch (habit) {
    case 'uniform':
      return unwrap(hideUniformly(rules, random));
    case 'expert':
      return computerFleet('expert', rules, random.word());
    case 'border':
      return settle(rules, random, 'drawn', (ship) => onlyIf(isAlongBorder(rules, ship)));
    case 'inland':
      return settle(rules, random, 'drawn', (ship) =>
        onlyIf(cellsOf(ship).every((at) => Math.min(...edgeDistances(rules, at)) > 0)),
      );
    case 'people':
      return settle(rules, random, 'drawn', byRings);
    case 'no-touch':
      return settle(rules, random, 'drawn', untouching);
    case 'people-no-touch':
      return settle(rules, random, 'drawn', (...place) => byRings(...place) * untouching(...place));
    case 'clustered': {
      const [row, column] = [random.below(rules.rows), random.below(rules.columns)];
      const centre = { row, column, rows: 1, columns: 1 };
      return settle(rules, random, 'best', (ship) => -gapBetween(ship, centre));
    }
    case 'apart':
      return settle(rules, random, 'best', (ship, others) =>
        Math.min(WIDE_GAP, ...others.map((other) => gapBetween(ship, other))),
      );
  }
}

/** The lines of water between two ships, along the axis that has more. */
export function gapBetween(a: Ship, b: Ship): number {
  return Math.max(
    a.row - b.row - b.rows,
    b.row - a.row - a.rows,
    a.column - b.column - b.columns,
    b.column - a.column - a.columns,
  );
}

/** Whether one of the ship's long sides lies on an edge of the board. */
export function isAlongBorder(rules: Rules, { row, column, rows, columns }: Ship): boolean {
  const isTopOrBottom = row === 0 || row + rows === rules.rows;
  const isLeftOrRight = column === 0 || column + columns === rules.columns;
  return (columns >= rows && isTopOrBottom) || (rows >= columns && isLeftOrRight);
}

function onlyIf(suits: boolean): number {
  return suits ? 1 : LAST_RESORT;
}

function edgeDistances({ rows, columns }: Rules, { row, column }: Coordinate): number[] {
  return [Math.min(row, rows - 1 - row), Math.min(column, columns - 1 - column)];
}

function cellWeight(rules: Rules, at: Coordinate): number {
  const distances = edgeDistances(rules, at);
  if (Math.max(...distances) === 0) return RING_WEIGHTS.corner;
  return RING_WEIGHTS.rings[Math.min(...distances)] ?? 1;
}

/** From a uniform layout, moves each ship in turn to a free place. `drawn` is Gibbs sampling. */
function settle(
  rules: Rules,
  random: Random,
  how: keyof typeof ROUNDS,
  preference: Preference,
): Ship[] {
  const ships = unwrap(hideUniformly(rules, random));
  for (let move = 0; move < ROUNDS[how] * rules.fleet.length; move++) {
    const free = placementsOf(rules, sizeOf(ships.shift() as Ship)).filter((place) =>
      ships.every((other) => canCoexist(rules.contact, place, other)),
    );
    const preferences = free.map((place) => preference(place, ships));
    const most = Math.max(...preferences);
    const odds = how === 'best' ? preferences.map((value) => Number(value === most)) : preferences;
    ships.push(free[drawIndex(odds, random)] as Ship);
  }
  return ships;
}

function drawIndex(odds: readonly number[], random: Random): number {
  let total = 0;
  const sums = odds.map((value) => (total += value));
  const drawn = total * random.fraction();
  return sums.findIndex((sum) => sum > drawn);
}

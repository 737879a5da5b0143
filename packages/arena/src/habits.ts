import { hideUniformly, isAlongBorder, STRATEGIES, sampleLayout } from '@battleship/ai';
import {
  canCoexist,
  placementsOf,
  type Random,
  type Rules,
  type Ship,
  sizeOf,
  unwrap,
} from '@battleship/engine';

export const HABITS = ['uniform', 'border', 'clustered', 'apart', 'expert'] as const;
export type Habit = (typeof HABITS)[number];

/** How much a ship likes a place, given where the others lie. */
type Liking = (ship: Ship, others: readonly Ship[]) => number;

const ROUNDS = 3;

/** Ships that keep apart are content with this much water between them. */
const ELBOW_ROOM = 3;

/** A legal layout, as someone with this habit would lay it. */
export function hide(habit: Habit, rules: Rules, random: Random): Ship[] {
  switch (habit) {
    case 'uniform':
      return unwrap(hideUniformly(rules, random));
    case 'expert':
      return STRATEGIES.expert.hide(rules, random);
    case 'border': {
      const suits = (ship: Ship): boolean => isAlongBorder(rules, ship);
      return sampleLayout(rules, random, [], suits) ?? drift(rules, random, (ship) => +suits(ship));
    }
    case 'clustered': {
      const [row, column] = [random.below(rules.rows), random.below(rules.columns)];
      return drift(
        rules,
        random,
        (ship) => -gapBetween(ship, { row, column, rows: 1, columns: 1 }),
      );
    }
    case 'apart':
      return drift(rules, random, (ship, others) =>
        Math.min(ELBOW_ROOM, ...others.map((other) => gapBetween(ship, other))),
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

/** From a uniform layout, moves each ship in turn to any of the free places that it likes best. */
function drift(rules: Rules, random: Random, liking: Liking): Ship[] {
  const ships = unwrap(hideUniformly(rules, random));
  for (let move = 0; move < ROUNDS * rules.fleet.length; move++) {
    const free = placementsOf(rules, sizeOf(ships.shift() as Ship)).filter((place) =>
      ships.every((other) => canCoexist(rules.contact, place, other)),
    );
    const likings = free.map((place) => liking(place, ships));
    const most = Math.max(...likings);
    ships.push(random.pick(free.filter((_, index) => likings[index] === most)));
  }
  return ships;
}

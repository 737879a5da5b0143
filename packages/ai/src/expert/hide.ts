import {
  canCoexist,
  placementsOf,
  type Random,
  type Rules,
  type Ship,
  sizeOf,
  unwrap,
} from '@battleship/engine';
import { hideUniformly } from '../hide.ts';
import { COASTAL, weightOf } from './habit.ts';

/** Places offered to each ship: enough that none of a preset's stays where it started by default. */
const ROUNDS = 50;

/**
 * A fleet drawn by the `COASTAL` habit. It starts from any legal layout, and each ship is offered
 * places drawn by their weight and takes those that are free, which works on crowded boards too.
 */
export function expertFleet(rules: Rules, random: Random, habit = COASTAL): Ship[] {
  const ships = unwrap(hideUniformly(rules, random));
  const offers = ships.map((ship) =>
    placementsOf(rules, sizeOf(ship)).flatMap((place) =>
      new Array<Ship>(weightOf(habit, rules, place)).fill(place),
    ),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const [moved, places] of offers.entries()) {
      const place = random.pick(places);
      const isFree = ships.every(
        (other, index) => index === moved || canCoexist(rules.contact, place, other),
      );
      if (isFree) ships[moved] = place;
    }
  }
  return ships;
}

import {
  areaOf,
  canCoexist,
  isSameSize,
  placementsOf,
  type Random,
  type Rules,
  type Ship,
  sizeOf,
  squadronsOf,
  unwrap,
} from '@battleship/engine';
import { hideUniformly } from '../hide.ts';
import { type Habit, offingOf } from './habit.ts';
import WEIGHTS from './hideouts.json' with { type: 'json' };
import { nearestPreset } from './style.ts';

/** Places offered to each ship: enough that none of a preset's stays where it started by default. */
const ROUNDS = 50;

/** No line of water, one, or more. */
const OFFINGS = 3;

export const HIDEOUTS = 2 * OFFINGS * OFFINGS;

/** Sorts places by how far out they lie, with the smallest ships' apart: those are found last. */
export function hideoutOf(rules: Rules, ship: Ship): number {
  const { side, end } = offingOf(rules, ship);
  const isLarger = rules.fleet.some((size) => areaOf(size) < ship.rows * ship.columns);
  const capped = (lines: number): number => Math.min(OFFINGS - 1, lines);
  return (Number(isLarger) * OFFINGS + capped(side)) * OFFINGS + capped(end);
}

/** Leans towards the places that density shooters are slow to find, too little to be worth learning. */
export const EXPERTS_HABIT: Habit = (rules, ship) =>
  WEIGHTS[nearestPreset(rules)][hideoutOf(rules, ship)] as number;

/**
 * A fleet drawn by that habit. It starts from any legal layout, and each ship is offered places
 * drawn by their weight and takes those that are free, which works on crowded boards too.
 */
export function expertFleet(rules: Rules, random: Random): Ship[] {
  const ships = unwrap(hideUniformly(rules, random));
  const offers = squadronsOf(rules.fleet).map(({ size }) => ({
    size,
    places: placementsOf(rules, size).flatMap((place) =>
      new Array<Ship>(EXPERTS_HABIT(rules, place)).fill(place),
    ),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [moved, ship] of ships.entries()) {
      const offer = offers.find(({ size }) => isSameSize(size, sizeOf(ship)));
      const place = random.pick(offer?.places ?? [ship]);
      const isFree = ships.every(
        (other, index) => index === moved || canCoexist(rules.contact, place, other),
      );
      if (isFree) ships[moved] = place;
    }
  }
  return ships;
}

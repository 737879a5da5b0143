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
import { edgeDistanceOf } from './edge.ts';
import WEIGHTS from './hiding.json' with { type: 'json' };
import { nearestPreset } from './weights.ts';

/** How many places each ship is offered. With this many, no ship of a preset is likely to refuse them all. */
const ROUNDS = 50;

/** A ship's distance from the edge is 0, 1, or 2 and more. */
const DISTANCES = 3;

export const PLACE_CLASSES = 2 * DISTANCES * DISTANCES;

/** Numbers a place by its distances from the edge. The smallest ships, found last, have their own numbers. */
export function placeClassOf(rules: Rules, ship: Ship): number {
  const { side, end } = edgeDistanceOf(rules, ship);
  const isLarger = rules.fleet.some((size) => areaOf(size) < ship.rows * ship.columns);
  const capped = (lines: number): number => Math.min(DISTANCES - 1, lines);
  return (Number(isLarger) * DISTANCES + capped(side)) * DISTANCES + capped(end);
}

/** Favours places that density shooters are slow to find, but so mildly that an enemy gains little by it. */
export function hidingWeight(rules: Rules, ship: Ship): number {
  return WEIGHTS[nearestPreset(rules)][placeClassOf(rules, ship)] as number;
}

/**
 * A fleet drawn by those weights times `lean`, with the Metropolis algorithm: from any legal layout,
 * each ship is offered places by their weight and takes those that are free. It works on crowded
 * boards too.
 */
export function expertFleet(rules: Rules, random: Random, lean = (_: Ship): number => 1): Ship[] {
  const ships = unwrap(hideUniformly(rules, random));
  const offers = squadronsOf(rules.fleet).map(({ size }) => {
    const places = placementsOf(rules, size);
    let total = 0;
    const sums = places.map((place) => (total += hidingWeight(rules, place) * lean(place)));
    const draw = (): Ship => {
      const drawn = total * random.fraction();
      return places[sums.findIndex((sum) => sum > drawn)] as Ship;
    };
    return { size, draw };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [moved, ship] of ships.entries()) {
      const place = offers.find(({ size }) => isSameSize(size, sizeOf(ship)))?.draw() ?? ship;
      const isFree = ships.every(
        (other, index) => index === moved || canCoexist(rules.contact, place, other),
      );
      if (isFree) ships[moved] = place;
    }
  }
  return ships;
}

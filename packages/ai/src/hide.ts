import {
  accept,
  canCoexist,
  fleetWithout,
  packFleet,
  placementsOf,
  type Random,
  type Result,
  type Rules,
  type Ship,
  squadronsOf,
} from '@battleship/engine';

/** Ships drawn before sampling gives up. A `russian` fleet takes about 16,000. */
const SAMPLING_BUDGET = 1_000_000;

/**
 * The whole fleet, `placed` first, with every legal layout equally likely. A fleet too crowded for
 * that gets a randomised search, and is refused if that finds no layout.
 */
export function hideUniformly(
  rules: Rules,
  random: Random,
  placed: readonly Ship[] = [],
): Result<Ship[]> {
  const ships = drawRest(rules, random, placed);
  return ships ? accept([...placed, ...ships]) : packFleet(rules, { placed, random });
}

/**
 * The rest of the fleet by rejection sampling, unless legal layouts are too rare. Any conflict
 * starts the whole fleet again: redrawing one ship would favour tight layouts.
 */
function drawRest(rules: Rules, random: Random, placed: readonly Ship[]): Ship[] | undefined {
  const clears = (ship: Ship, others: readonly Ship[]): boolean =>
    others.every((other) => canCoexist(rules.contact, ship, other));
  const choices = squadronsOf(fleetWithout(rules.fleet, placed)).flatMap(({ size, count }) =>
    new Array<Ship[]>(count).fill(placementsOf(rules, size).filter((ship) => clears(ship, placed))),
  );
  if (choices.some((places) => places.length === 0)) return undefined;

  let ships: Ship[] = [];
  for (let drawn = 0; drawn < SAMPLING_BUDGET; drawn++) {
    const places = choices[ships.length];
    if (!places) return ships;
    const ship = random.pick(places);
    if (clears(ship, ships)) ships.push(ship);
    else ships = [];
  }
  return undefined;
}

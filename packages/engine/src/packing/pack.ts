import { type Fleet, fleetOf, fleetWithout, squadronsOf } from '../fleet.ts';
import { Random } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { Rules } from '../rules.ts';
import type { Ship } from '../ship.ts';
import { backtrack } from './backtracking.ts';
import { isOverfull, whyNoRoom } from './bounds.ts';
import { firstFit, PATTERNS } from './first-fit.ts';
import { localSearch, randomWalk } from './local-search.ts';
import type { Packing } from './packing.ts';

export interface PackOptions {
  /** Legally placed ships that must stay where they are. */
  readonly placed?: readonly Ship[];
  /** Varies the layout. A fleet that is placed without it is placed with it too. */
  readonly random?: Random;
  /** The work allowed, in cells looked at. */
  readonly budget?: number;
}

/** About a second's work. */
const PACKING_BUDGET = 50_000_000;

/**
 * A legal layout of the whole fleet, `placed` first. Refuses with `fleet-does-not-fit` where it
 * has proved that there is none, and with `fleet-undecided` where the budget ran out.
 */
export function packFleet(
  rules: Rules,
  { placed = [], random, budget = PACKING_BUDGET }: PackOptions = {},
): Result<Ship[]> {
  if (isOverfull(rules)) return refuse(whyNoRoom(rules, []));
  const fleet = fleetOf(fleetWithout(rules.fleet, placed));
  const packing: Packing = { rules, placed, random: new Random(0), budget: { left: budget } };
  const seeded: Packing | undefined = random && {
    ...packing,
    random,
    budget: { left: budget / 10 },
  };

  const drawn = seeded && randomStart(seeded, fleet);
  const found = drawn ? accept(drawn) : search(packing, fleet);
  if (!found.ok) return found;
  if (!seeded) return accept([...placed, ...found.value]);
  const ships = randomWalk(seeded, found.value, 3);
  return accept(placed.length > 0 ? [...placed, ...ships] : reflect(seeded, ships));
}

/** Whether these ships provably leave no room for the rest. Quick enough to ask after each one. */
export function isDeadEnd(rules: Rules, placed: readonly Ship[]): boolean {
  const packed = packFleet(rules, { placed, budget: PACKING_BUDGET / 10 });
  return !packed.ok && packed.refusal.code === 'fleet-does-not-fit';
}

/** The rules, less the fleet's largest ships while it does not fit. The last ship always stays. */
export function fitFleet(rules: Rules): Rules {
  if (rules.fleet.length <= 1 || packFleet(rules).ok) return rules;
  return fitFleet({ ...rules, fleet: fleetOf(rules.fleet).slice(1) });
}

function randomStart(packing: Packing, fleet: Fleet): Ship[] | undefined {
  return localSearch(packing, [], fleet, 10 * fleet.length);
}

/** Heuristics find layouts and only an exhaustive search rules them out, so the two take turns. */
function search(packing: Packing, fleet: Fleet): Result<Ship[]> {
  const quick = randomStart(packing, fleet) ?? firstFitAndRepair(packing, fleet, 50);
  if (quick) return accept(quick);

  const share = Math.floor(packing.budget.left / 2);
  packing.budget.left -= share;
  const decided = searchBySize({ ...packing, budget: { left: share } }, fleet);
  if (decided) return decided;

  for (let moves = 200; packing.budget.left > 0; moves *= 2) {
    const ships = firstFitAndRepair(packing, fleet, moves);
    if (ships) return accept(ships);
  }
  return refuse({ code: 'fleet-undecided' });
}

function firstFitAndRepair(packing: Packing, fleet: Fleet, moves: number): Ship[] | undefined {
  for (const pattern of PATTERNS) {
    for (const direction of ['horizontal', 'vertical'] as const) {
      const start = firstFit(packing, fleet, pattern, direction);
      const ships = localSearch(packing, start.ships, start.leftOver, moves);
      if (ships) return ships;
    }
  }
  return undefined;
}

/** Adds one size at a time: where the large ships alone fail, the small need not be tried. */
function searchBySize(packing: Packing, fleet: Fleet): Result<Ship[]> | undefined {
  let ships: Ship[] | undefined = [];
  for (const { count } of squadronsOf(fleet)) {
    const largest = fleet.slice(0, ships.length + count);
    ships = randomStart(packing, largest) ?? backtrack(packing, largest);
    if (!ships)
      return packing.budget.left > 0 ? refuse(whyNoRoom(packing.rules, packing.placed)) : undefined;
  }
  return accept(ships);
}

/** One of the board's symmetries, at random. */
function reflect({ rules, random }: Packing, ships: readonly Ship[]): Ship[] {
  const [upsideDown, mirrored] = [random.below(2), random.below(2)];
  const transposed = rules.rows === rules.columns && random.below(2);
  return ships.map(({ rows, columns, ...at }) => {
    const row = upsideDown ? rules.rows - rows - at.row : at.row;
    const column = mirrored ? rules.columns - columns - at.column : at.column;
    return transposed
      ? { row: column, column: row, rows: columns, columns: rows }
      : { row, column, rows, columns };
  });
}

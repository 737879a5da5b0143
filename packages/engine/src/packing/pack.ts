import { type Fleet, fleetOf, fleetWithout, squadronsOf } from '../fleet.ts';
import { Random } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { Rules } from '../rules.ts';
import type { Ship } from '../ship.ts';
import { isOverfull } from './bounds.ts';
import type { Dock } from './dock.ts';
import { exhaust } from './exhaust.ts';
import { jostle, mingle } from './jostle.ts';
import { PATTERNS, stow } from './stow.ts';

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
  if (isOverfull(rules)) return refuse({ code: 'fleet-does-not-fit' });
  const fleet = fleetOf(fleetWithout(rules.fleet, placed));
  const dock: Dock = { rules, placed, random: new Random(0), budget: { left: budget } };
  const lucky: Dock | undefined = random && { ...dock, random, budget: { left: budget / 10 } };

  const scattered = lucky && scatter(lucky, fleet);
  const found = scattered ? accept(scattered) : search(dock, fleet);
  if (!found.ok) return found;
  if (!lucky) return accept([...placed, ...found.value]);
  const ships = mingle(lucky, found.value, 3);
  return accept(placed.length > 0 ? [...placed, ...ships] : reflect(lucky, ships));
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

function scatter(dock: Dock, fleet: Fleet): Ship[] | undefined {
  return jostle(dock, [], fleet, 10 * fleet.length);
}

/** Heuristics find layouts and only an exhaustive search rules them out, so the two take turns. */
function search(dock: Dock, fleet: Fleet): Result<Ship[]> {
  const quick = scatter(dock, fleet) ?? stowAndJostle(dock, fleet, 50);
  if (quick) return accept(quick);

  const share = Math.floor(dock.budget.left / 2);
  dock.budget.left -= share;
  const settled = settle({ ...dock, budget: { left: share } }, fleet);
  if (settled) return settled;

  for (let moves = 200; dock.budget.left > 0; moves *= 2) {
    const ships = stowAndJostle(dock, fleet, moves);
    if (ships) return accept(ships);
  }
  return refuse({ code: 'fleet-undecided' });
}

function stowAndJostle(dock: Dock, fleet: Fleet, moves: number): Ship[] | undefined {
  for (const pattern of PATTERNS) {
    for (const direction of ['horizontal', 'vertical'] as const) {
      const { afloat, ashore } = stow(dock, fleet, pattern, direction);
      const ships = jostle(dock, afloat, ashore, moves);
      if (ships) return ships;
    }
  }
  return undefined;
}

/** Adds one size at a time: where the large ships alone fail, the small need not be tried. */
function settle(dock: Dock, fleet: Fleet): Result<Ship[]> | undefined {
  let ships: Ship[] | undefined = [];
  for (const { count } of squadronsOf(fleet)) {
    const largest = fleet.slice(0, ships.length + count);
    ships = scatter(dock, largest) ?? exhaust(dock, largest);
    if (!ships) return dock.budget.left > 0 ? refuse({ code: 'fleet-does-not-fit' }) : undefined;
  }
  return accept(ships);
}

/** One of the board's symmetries, at random. */
function reflect({ rules, random }: Dock, ships: readonly Ship[]): Ship[] {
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

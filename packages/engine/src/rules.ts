import * as v from 'valibot';
import { type Fleet, fleetOf } from './fleet.ts';
import { type Dimensions, MAX_SIDE } from './grid.ts';
import { checkShape, type Refusal } from './refusal.ts';
import { type ShipSize, shipSize } from './ship.ts';

/** Where ships may touch. */
export const CONTACTS = ['any', 'corners', 'none'] as const;
export type Contact = (typeof CONTACTS)[number];

const fleetSchema: v.GenericSchema<Fleet> = v.array(
  v.object({ length: v.number(), width: v.number() }),
);

/** Every rule, once. Saves, storage and the server's API all take their fields from here. */
export const rulesSchema = v.object({
  rows: v.number(),
  columns: v.number(),
  fleet: fleetSchema,
  contact: v.picklist(CONTACTS),
  /** Whether a sinking is announced and the ship shown. */
  announce: v.boolean(),
  /** Whether a hit earns another shot. */
  fireAgain: v.boolean(),
  /** Whether a turn is one shot for each of the shooter's ships afloat. */
  salvo: v.optional(v.boolean()),
});

export interface Rules extends Readonly<v.InferOutput<typeof rulesSchema>> {}

/** No board holds more ships than it has cells. */
export const MAX_SHIPS = MAX_SIDE * MAX_SIDE;

export const PRESET_NAMES = ['italian', 'slagskip', 'classic', 'russian', 'salvo'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const SLAGSKIP_SHIPS = [
  { name: 'carrier', size: shipSize(3, 2) },
  { name: 'battleship', size: shipSize(4) },
  { name: 'submarine', size: shipSize(3) },
  { name: 'frigate', size: shipSize(3) },
  { name: 'patrol-boat', size: shipSize(2) },
] as const;
export type ShipName = (typeof SLAGSKIP_SHIPS)[number]['name'];

const thinShips = (...lengths: number[]): Fleet => lengths.map((length) => shipSize(length));

const classic: Rules = {
  rows: 10,
  columns: 10,
  fleet: thinShips(5, 4, 3, 3, 2),
  contact: 'any',
  announce: true,
  fireAgain: false,
};

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  italian: { ...classic, contact: 'corners' },
  slagskip: { ...classic, fleet: SLAGSKIP_SHIPS.map(({ size }) => size), announce: false },
  classic,
  russian: {
    ...classic,
    fleet: thinShips(4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    contact: 'none',
    fireAgain: true,
  },
  salvo: { ...classic, salvo: true },
};

export function checkDimensions({ rows, columns }: Dimensions): Refusal | undefined {
  if (isSide(rows) && isSide(columns)) return undefined;
  return { code: 'board-size', rows, columns, limit: MAX_SIDE };
}

/** Checks that the rules are within the limits. Whether the fleet fits is `packFleet`'s question. */
export function checkRules(rules: Rules): Refusal | undefined {
  const malformed = checkShape(rulesSchema, rules);
  if (malformed) return malformed;
  if (rules.salvo && rules.fireAgain) return { code: 'salvo-with-fire-again' };
  if (rules.salvo && !rules.announce) return { code: 'salvo-needs-announce' };
  if (rules.fleet.length === 0) return { code: 'fleet-empty' };
  if (rules.fleet.length > MAX_SHIPS) return { code: 'fleet-too-many', limit: MAX_SHIPS };
  if (!rules.fleet.every(isShipSize)) return { code: 'ship-size', limit: MAX_SIDE };
  return checkDimensions(rules);
}

/** One form for rules that mean the same: no stray field, the fleet in order, an optional rule only if on. */
export function normalRules(rules: Rules): Rules {
  const known = Object.entries(v.parse(rulesSchema, rules)).filter(
    ([name, value]) => value || rulesSchema.entries[name as keyof Rules].type !== 'optional',
  );
  return { ...(Object.fromEntries(known) as unknown as Rules), fleet: fleetOf(rules.fleet) };
}

export function isShipSize({ length, width }: ShipSize): boolean {
  return isSide(length) && isSide(width) && width <= length;
}

function isSide(cells: number): boolean {
  return Number.isInteger(cells) && cells >= 1 && cells <= MAX_SIDE;
}

/** The preset that has exactly these rules, if there is one. */
export function presetOf(rules: Rules): PresetName | undefined {
  const text = (some: Rules): string => JSON.stringify(normalRules(some));
  return PRESET_NAMES.find((name) => text(PRESETS[name]) === text(rules));
}

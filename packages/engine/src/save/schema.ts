import * as v from 'valibot';
import { SHOT_RESULTS } from '../board.ts';
import { MAX_SIDE } from '../grid.ts';
import { PLAYERS } from '../player.ts';
import { MAX_SEED } from '../random.ts';
import { MAX_SHIPS, rulesSchema } from '../rules.ts';
import { DIALOGUES, LEVELS } from '../setup.ts';

export const SAVE_FORMAT = 'battleship-save';
/** The latest. A game is written in the earliest version that can hold it. */
export const SAVE_VERSION = 4;
export const MAX_SAVE_BYTES = 1_000_000;

const CELLS = MAX_SIDE * MAX_SIDE;

const integer = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));

const list = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(most));

const coordinate = matching(/^\d{1,2},[a-z]$/);
const fleet = matching(/^\d{1,2}(x\d{1,2})?:\d{1,3}(,\d{1,2}(x\d{1,2})?:\d{1,3})*$/);

/** Rules as a save and the server's API write them, with the fleet as `size:count,…`. */
export const savedRulesSchema = v.strictObject({
  ...rulesSchema.entries,
  rows: integer(1, MAX_SIDE),
  columns: integer(1, MAX_SIDE),
  fleet,
});

// A version names its rules, so that a new rule cannot slip into a format that is already released.
const RULES_1 = ['rows', 'columns', 'fleet', 'contact', 'announce', 'fireAgain'] as const;
const RULES_2 = [...RULES_1, 'salvo'] as const;

const side = v.strictObject({
  fleet: v.optional(fleet),
  ships: list(
    v.strictObject({
      place: matching(/^\d{1,2}(x\d{1,2})?:\d{1,2},[a-z],[HV]$/),
      letter: matching(/^[A-Z]$/),
    }),
    MAX_SHIPS,
  ),
  damage: list(coordinate, CELLS),
});

const computer = v.strictObject({ level: v.picklist(LEVELS), script: list(coordinate, CELLS) });

const version1 = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(SAVE_FORMAT),
  version: v.literal(1),
  dialogue: v.picklist(DIALOGUES),
  seed: integer(0, MAX_SEED),
  rules: v.pick(savedRulesSchema, RULES_1),
  computer: v.nullable(computer),
  players: v.strictTuple([side, side]),
  shots: list(
    v.strictObject({
      player: v.picklist(PLAYERS),
      at: coordinate,
      result: v.picklist(SHOT_RESULTS),
    }),
    2 * CELLS,
  ),
});

const version2 = v.strictObject({
  ...version1.entries,
  version: v.literal(2),
  rules: v.pick(savedRulesSchema, RULES_2),
  unanswered: v.optional(list(coordinate, CELLS)),
  resigned: v.optional(v.picklist(PLAYERS)),
});

const version3 = v.strictObject({
  ...version2.entries,
  version: v.literal(3),
  // Release 1.2 wrote the computer's memory here. It is still read, but no longer written.
  computer: v.nullable(v.strictObject({ ...computer.entries, memory: v.optional(v.unknown()) })),
  reason: v.optional(v.literal('timeout')),
});

const version4 = v.strictObject({
  ...version3.entries,
  version: v.literal(4),
  reason: v.optional(v.picklist(['timeout', 'removed'])),
});

/** The shape of a save. Whether it tells of a possible game is decided by replaying it. */
export const saveSchema = v.variant('version', [version1, version2, version3, version4]);

/** Each version only adds optional fields, so the latest one's type serves for all. */
export type Save = Omit<v.InferOutput<typeof version4>, 'version'> & { version: number };
export type SavedSide = Save['players'][0];
export type SavedRules = v.InferOutput<typeof savedRulesSchema>;

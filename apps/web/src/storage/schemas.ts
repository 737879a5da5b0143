import { checkRules, LEVELS, moveSchema, PLAYERS, PRESETS, rulesSchema } from '@battleship/engine';
import { LANGUAGES } from '@battleship/messages';
import { unplayedSchema } from '@battleship/session';
import * as v from 'valibot';

// What the browser stores. Every later release must read it: see test/fixtures.

export const THEMES = ['system', 'light', 'dark'] as const;

/** In milliseconds since 1970. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const player = v.picklist(PLAYERS);
const level = v.nullable(v.picklist(LEVELS));
const rules = v.pipe(
  rulesSchema,
  v.check((stored) => checkRules(stored) === undefined),
);

export const storedGameSchema = v.object({
  version: v.literal(1),
  /** When it was last played. */
  updated: time,
  /** A save, or a placement under way. The other fields let a list show it without a replay. */
  content: v.union([
    v.string(),
    v.object({ seed: v.number(), moves: v.array(moveSchema), memory: v.optional(v.unknown()) }),
  ]),
  /** What `expert` remembered when the game began. Release 1.2 kept it inside `content`. */
  memory: v.optional(v.unknown()),
  undo: unplayedSchema.entries.undo,
  marked: unplayedSchema.entries.marked,
  rules,
  /** Null for two people. */
  level,
  /** How many shots each player has fired. */
  shots: v.tuple([v.number(), v.number()]),
  winner: v.optional(player),
  /** Whether the loser resigned or ran out of time, and whether it was the latter. */
  resigned: v.optional(v.boolean()),
  timedOut: v.optional(v.boolean()),
  /** Whether a room's host removed the loser. `resigned` is true then too. */
  removed: v.optional(v.boolean()),
  /** Branched from another game, whose fleets the player may have seen. */
  practice: v.optional(v.boolean()),
  /** Begun elsewhere and opened from a save or a link, so it may be anybody's. */
  opened: v.optional(v.boolean()),
  /** The player's seat, in a game that was played online. */
  seat: v.optional(player),
  opponent: v.optional(v.string()),
  /** Of both players, where a replay's link gave them. */
  names: v.optional(v.object({ 1: v.string(), 2: v.string() })),
  /** That seat's or else Player One's, once the finished game has been reviewed. Null where it has none. */
  accuracy: v.optional(v.nullable(v.number())),
});

export const tokenSchema = v.object({ version: v.literal(1), token: v.string() });

/** A setting that cannot be read falls back alone. */
export const settingsSchema = v.object({
  version: v.literal(1),
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  sound: v.fallback(v.boolean(), false),
  quick: v.fallback(v.boolean(), false),
  markEmpty: v.fallback(v.boolean(), false),
  notify: v.fallback(v.boolean(), false),
  turnSeconds: v.fallback(v.optional(v.number()), undefined),
  rules: v.fallback(rules, PRESETS.italian),
  level: v.fallback(level, 'hard'),
});

export type StoredGame = v.InferOutput<typeof storedGameSchema>;
/** What is stored of a game besides its moves. */
export type Origin = Readonly<
  Pick<StoredGame, 'memory' | 'practice' | 'opened' | 'seat' | 'opponent' | 'names'>
>;
export type Settings = v.InferOutput<typeof settingsSchema>;

// What crosses the network, as docs/api.md describes it. Cells and ships are written as in a save.
import {
  accept,
  collect,
  type Move,
  makeCoordinate,
  makePlacement,
  opponentOf,
  PLAYERS,
  type Player,
  parseCoordinate,
  parsePlacement,
  RESIGN_REASONS,
  type Result,
  savedRulesSchema,
} from '@battleship/engine';
import * as v from 'valibot';
import { ID } from './link.ts';

/** How long the server holds a request for events: well inside the minute that proxies allow. */
export const WAIT_SECONDS = 25;

export const TOKEN = /^[\w.~-]{22,128}$/;

/** How many games one request for summaries may name. */
export const MAX_SUMMARIES = 50;

const player = v.picklist(PLAYERS);
const version = v.pipe(v.number(), v.integer(), v.minValue(0));
export const idSchema = v.pipe(v.string(), v.regex(ID));

/** Text that one of the engine's notations reads. */
const notation = (parse: (text: string) => Result<unknown>): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => parse(text).ok),
  );
const cell = notation(parseCoordinate);
const ship = notation(parsePlacement);

const id = v.pipe(
  v.string(),
  v.check((text) => text !== '' && [...text].length <= 64),
);

export const sentMoveSchema = v.variant('type', [
  v.object({ id, type: v.literal('fleet'), ships: v.array(v.string()) }),
  v.object({ id, type: v.literal('fire'), at: v.string() }),
  v.object({ id, type: v.literal('salvo'), at: v.array(v.string()) }),
  v.object({ id, type: v.picklist(['resign', 'withdraw', 'claim']) }),
]);

/** A move on its way to the server. The token says whose it is, and `id` makes it safe to resend. */
export type SentMove = v.InferOutput<typeof sentMoveSchema>;

const eventSchema = v.variant('type', [
  v.object({ type: v.literal('join'), player }),
  v.object({ type: v.literal('resign'), player, reason: v.optional(v.string()) }),
  v.object({ type: v.literal('fleet'), player, ships: v.optional(v.array(ship)) }),
  v.object({
    type: v.literal('fire'),
    player,
    at: cell,
    result: v.picklist(['miss', 'hit', 'sunk']),
    ship: v.optional(ship),
  }),
  v.object({ type: v.literal('rematch'), player, game: idSchema }),
]);

const EVENT_TYPES = ['join', 'fleet', 'fire', 'resign', 'rematch'];

export type GameEvent = v.InferOutput<typeof eventSchema>;

const ENDINGS = ['sunk', 'resigned', ...RESIGN_REASONS, 'unknown'] as const;
const REMATCH_STATUSES = ['waiting', 'accepted', 'declined', 'withdrawn'] as const;

/** A name or a title. It may hold no control character, which a terminal would obey. */
export const labelSchema = v.pipe(v.string(), v.regex(/^\P{Cc}*$/u));

const overviewSchema = v.object({
  version,
  you: v.nullable(player),
  phase: v.picklist(['placement', 'play', 'won']),
  turn: v.nullable(player),
  winner: v.nullable(player),
  shotsDue: v.number(),
  rules: savedRulesSchema,
  names: v.array(v.nullable(labelSchema)),
  present: v.array(v.boolean()),
  turnSeconds: v.nullable(v.number()),
  secondsLeft: v.nullable(v.number()),
  // A later server may know more endings.
  ending: v.fallback(v.nullable(v.picklist(ENDINGS)), 'unknown'),
  rematchStatus: v.nullable(v.picklist(REMATCH_STATUSES)),
  room: v.nullable(idSchema),
  // These two are seldom true, and are left out otherwise.
  proposed: v.optional(v.boolean()),
  handedOver: v.optional(v.boolean()),
});

/** How a game stands: the part that a state and a summary share. */
export type GameOverview = v.InferOutput<typeof overviewSchema>;

/** Whether a game that ended so has a winner and a loser. */
export function isCounted(ending: GameOverview['ending'] | undefined): boolean {
  return Boolean(ending) && ending !== 'withdrawn' && ending !== 'unknown';
}

export const summarySchema = v.object({
  ...overviewSchema.entries,
  joined: v.boolean(),
  ready: v.tuple([v.boolean(), v.boolean()]),
  shots: v.number(),
  rematch: v.nullable(v.object({ id: idSchema, by: player })),
});

export type SentSummary = v.InferOutput<typeof summarySchema>;

export const stateSchema = v.object({
  ...overviewSchema.entries,
  /** Changes when something changes that makes no event. A wait that is given it ends then too. */
  stamp: v.string(),
  // A later server may tell of more kinds of event.
  events: v.pipe(
    v.array(v.looseObject({ type: v.string() })),
    v.transform((events): unknown => events.filter(({ type }) => EVENT_TYPES.includes(type))),
    v.array(eventSchema),
  ),
});

export type GameState = v.InferOutput<typeof stateSchema>;

export const createdSchema = v.object({ id: idSchema });
export const joinedSchema = v.object({ you: player });
export const movedSchema = v.object({ version });
export const doneSchema = v.object({});
export const refusedSchema = v.object({ refusal: v.looseObject({ code: v.string() }) });

export function parseMove(sent: SentMove, player: Player): Result<Move> {
  switch (sent.type) {
    case 'fleet': {
      const ships = collect(sent.ships.map(parsePlacement));
      return ships.ok ? accept({ type: 'fleet', player, ships: ships.value }) : ships;
    }
    case 'fire': {
      const at = parseCoordinate(sent.at);
      return at.ok ? accept({ type: 'fire', player, at: at.value }) : at;
    }
    case 'salvo': {
      const at = collect(sent.at.map(parseCoordinate));
      return at.ok ? accept({ type: 'salvo', player, at: at.value }) : at;
    }
    case 'resign':
      return accept({ type: 'resign', player });
    case 'withdraw':
      return accept({ type: 'resign', player, reason: 'withdrawn' });
    case 'claim':
      return accept({ type: 'resign', player: opponentOf(player), reason: 'timeout' });
  }
}

/** Nothing, for the moves of a placement under way, which stay on the player's device. */
export function makeMove(move: Move, id: string): SentMove | undefined {
  switch (move.type) {
    case 'fleet':
      return { id, type: 'fleet', ships: move.ships.map(makePlacement) };
    case 'fire':
      return { id, type: 'fire', at: makeCoordinate(move.at) };
    case 'salvo':
      return { id, type: 'salvo', at: move.at.map(makeCoordinate) };
    case 'resign':
      return { id, type: move.reason === 'withdrawn' ? 'withdraw' : 'resign' };
    default:
      return undefined;
  }
}

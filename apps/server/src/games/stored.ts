// What is stored of a game. Every later release must read these. `seat` and `guest` hold the
// hash of a player's token.
import { PLAYERS, type Refusal } from '@battleship/engine';
import { sentMoveSchema } from '@battleship/online/protocol';
import type { ServerRefusal } from '@battleship/online/refusal';
import * as v from 'valibot';

const player = v.picklist(PLAYERS);
const name = v.nullable(v.string());

export const gameStartSchema = v.strictObject({
  names: v.optional(v.tuple([name, name])),
  turnSeconds: v.optional(v.number()),
  /** Player Two, where that seat is taken from the start. */
  guest: v.optional(v.string()),
  /** The room that paired the players. */
  room: v.optional(v.string()),
  /** For a rematch: the game before it, and the player here who has yet to accept. */
  offer: v.optional(v.strictObject({ after: v.string(), to: player })),
});

export type GameStart = v.InferOutput<typeof gameStartSchema>;

export const gameEntrySchema = v.variant('type', [
  v.strictObject({ type: v.literal('join'), seat: v.string(), name: v.optional(v.string()) }),
  v.strictObject({ type: v.literal('move'), player, move: sentMoveSchema }),
  // Kept so that a move that was out of turn cannot come again in turn. `move` is its hash.
  v.strictObject({
    type: v.literal('refused'),
    move: v.string(),
    refusal: v.custom<Refusal | ServerRefusal>(Boolean),
  }),
  // The server ends the game: as a rematch that was declined, or for its room.
  v.strictObject({
    type: v.literal('forfeit'),
    player,
    reason: v.optional(v.picklist(['withdrawn', 'removed'])),
  }),
  v.strictObject({ type: v.literal('rematch'), player, game: v.string() }),
  v.strictObject({
    type: v.literal('rematch-answer'),
    status: v.picklist(['accepted', 'declined', 'withdrawn']),
  }),
  // This game, a rematch, was accepted.
  v.strictObject({ type: v.literal('accepted') }),
  // `code` is the hash of the link's secret.
  v.strictObject({ type: v.literal('handover'), player, code: v.string() }),
  // With a `name`, the seat follows a room's member, who may also have been renamed.
  v.strictObject({
    type: v.literal('takeover'),
    player,
    seat: v.string(),
    name: v.optional(v.string()),
  }),
]);

export type GameEntry = v.InferOutput<typeof gameEntrySchema>;

// What is stored of a room. Every later release must read these. A seat is the hash of a token,
// and members are numbered from 0 in the order of their joins.
import { PLAYERS, savedRulesSchema } from '@battleship/engine';
import * as v from 'valibot';

export const roomStartSchema = v.strictObject({
  host: v.string(),
  rules: savedRulesSchema,
  title: v.optional(v.string()),
  turnSeconds: v.optional(v.number()),
});

export type RoomStart = v.InferOutput<typeof roomStartSchema>;

const member = v.number();

export const roomEntrySchema = v.variant('type', [
  v.strictObject({ type: v.literal('join'), seat: v.string(), name: v.string() }),
  v.strictObject({ type: v.literal('remove'), member }),
  v.strictObject({ type: v.literal('pair'), game: v.string(), members: v.tuple([member, member]) }),
  // A game that expired unfinished has no winner.
  v.strictObject({
    type: v.literal('result'),
    game: v.string(),
    winner: v.nullable(v.picklist(PLAYERS)),
  }),
  v.strictObject({ type: v.literal('close') }),
]);

export type RoomEntry = v.InferOutput<typeof roomEntrySchema>;

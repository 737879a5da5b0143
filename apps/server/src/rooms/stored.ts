// What is stored of a room. Every later release must read these. Members are numbered from 0 in the
// order of their first joins. `host`, `seat`, `from`, `to` and `code` are hashes of secrets.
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
const text = v.string();

export const roomEntrySchema = v.variant('type', [
  v.strictObject({ type: v.literal('join'), seat: text, name: text }),
  v.strictObject({ type: v.picklist(['wait', 'stop', 'open', 'leave', 'remove']), member }),
  v.strictObject({ type: v.literal('rename'), member, name: text }),
  v.strictObject({ type: v.literal('handover'), from: text, code: text }),
  v.strictObject({ type: v.literal('takeover'), from: text, to: text }),
  v.strictObject({ type: v.literal('pair'), game: text, members: v.tuple([member, member]) }),
  // The game is to be withdrawn: it was not opened in time, or the host has ended it.
  v.strictObject({ type: v.picklist(['lapse', 'end']), game: text }),
  // A game that was withdrawn, or expired unfinished, has no winner.
  v.strictObject({
    type: v.literal('result'),
    game: text,
    winner: v.nullable(v.picklist(PLAYERS)),
  }),
  v.strictObject({ type: v.literal('close') }),
]);

export type RoomEntry = v.InferOutput<typeof roomEntrySchema>;

// What crosses the network about a room.
import { savedRulesSchema } from '@battleship/engine';
import * as v from 'valibot';
import { idSchema, labelSchema } from './protocol.ts';

export const roomSchema = v.object({
  version: v.number(),
  title: v.nullable(labelSchema),
  rules: savedRulesSchema,
  turnSeconds: v.nullable(v.number()),
  closed: v.boolean(),
  members: v.array(v.object({ name: labelSchema, wins: v.number(), losses: v.number() })),
  games: v.array(v.object({ id: idSchema, names: v.tuple([labelSchema, labelSchema]) })),
  host: v.boolean(),
  you: v.nullable(labelSchema),
  game: v.nullable(idSchema),
});

/** A room as it crosses the network. */
export type SentRoom = v.InferOutput<typeof roomSchema>;

export const soughtSchema = v.object({ game: v.nullable(idSchema) });

export type RoomRefusal =
  | { code: 'no-such-room' }
  | { code: 'name-taken' }
  | { code: 'room-full'; limit: number }
  | { code: 'room-closed' }
  | { code: 'not-a-member' }
  | { code: 'member-removed' }
  | { code: 'no-such-member' }
  | { code: 'not-the-host' }
  | { code: 'already-a-member' }
  | { code: 'too-many-changes'; limit: number };

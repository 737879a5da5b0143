// What crosses the network about a room.
import { savedRulesSchema } from '@battleship/engine';
import * as v from 'valibot';
import { MEMBER_STATUSES } from './member-chart.ts';
import { idSchema, labelSchema } from './protocol.ts';

export * from './member-chart.ts';

const status = v.picklist(MEMBER_STATUSES);

const rowSchema = v.object({
  name: labelSchema,
  wins: v.number(),
  losses: v.number(),
  /** Why someone whose results still count is no member now. */
  gone: v.optional(v.picklist(['left', 'removed'])),
});

export type StandingsRow = v.InferOutput<typeof rowSchema>;

/** Those with the same wins and losses share a rank. `standings` has the best first. */
export function rankOf({ wins, losses }: StandingsRow, standings: readonly StandingsRow[]): number {
  return 1 + standings.findIndex((other) => other.wins === wins && other.losses === losses);
}

export const roomSchema = v.object({
  version: v.number(),
  title: v.nullable(labelSchema),
  rules: savedRulesSchema,
  turnSeconds: v.nullable(v.number()),
  closed: v.boolean(),
  members: v.array(rowSchema),
  games: v.array(v.object({ id: idSchema, names: v.tuple([labelSchema, labelSchema]) })),
  host: v.boolean(),
  you: v.nullable(labelSchema),
  game: v.nullable(idSchema),
  status,
  handedOver: v.boolean(),
});

/** A room as it crosses the network. */
export type SentRoom = v.InferOutput<typeof roomSchema>;

export const soughtSchema = v.object({ game: v.nullable(idSchema), status });

/** What a handover's link would bring to this device. */
export const offerSchema = v.object({ name: v.nullable(labelSchema), host: v.boolean() });
export type HandoverOffer = v.InferOutput<typeof offerSchema>;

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

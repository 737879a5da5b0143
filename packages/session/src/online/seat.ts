import { rulesSchema } from '@battleship/engine';
import * as v from 'valibot';
import { unplayedSchema } from '../unplayed.ts';

/** Ends that the player has not seen yet. Once they have, the status is `over`. */
const UNSEEN_ENDS = ['won', 'lost', 'calledOff'] as const;
const STATUSES = ['inviting', 'placing', 'yourTurn', 'waiting', 'over', 'gone'] as const;

/** What a device stores of its seat in an online game, with the game as it was last seen. */
export const seatSchema = v.object({
  server: v.string(),
  id: v.string(),
  token: v.string(),
  ...unplayedSchema.entries,
  /** The moves that the server has not answered, as the client's `Outbox` writes them. */
  outbox: v.optional(v.string()),
  /** When the game last moved on, in milliseconds since 1970. */
  updated: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)), 0),
  /** Absent until the server has answered. */
  rules: v.optional(rulesSchema),
  status: v.optional(v.picklist([...STATUSES, ...UNSEEN_ENDS]), 'placing'),
  shots: v.optional(v.number(), 0),
  opponent: v.optional(v.string()),
  /** `asked` is by this player, and `offered` by the other. */
  rematch: v.optional(v.picklist(['asked', 'offered', 'accepted', 'declined', 'withdrawn'])),
});

export type Seat = Readonly<v.InferOutput<typeof seatSchema>>;
export type RematchState = NonNullable<Seat['rematch']>;
export type SeatStatus = Seat['status'];

export function isEnded({ status }: Seat): boolean {
  return status === 'over' || UNSEEN_ENDS.some((end) => end === status);
}

/** Whether a seat belongs in the list of games under way. */
export function isListed({ status, rematch }: Seat): boolean {
  return status !== 'over' || rematch === 'asked' || rematch === 'offered';
}
